code: 17
title: Construction Special Trade Contractors
groups:
  - code: 171
    title: Plumbing, Heating and Air-Conditioning
    industries:
      - code: 1711
        title: Plumbing, Heating and Air-Conditioning
        type: contractor
        naics: [238220, 238210, 238910]
        terms: >-
          plumbers; HVAC contractors; mechanical contractors; plumbing; air conditioning installation;
          heating contractors; furnace installation; furnace repair; heat pump installation; boiler installation;
          water heater installation; plumbing repair; HVAC maintenance; ventilation installation; ductwork installation;
          fire sprinkler installation; commercial refrigeration installation; process piping; pipefitting; steamfitting;
          gas line installation; septic system installation; lawn sprinkler installation; radiant floor heating;
          geothermal heating installation; solar water heater installation; chiller installation;
          mini-split installation; air balancing; backflow preventer installation; repiping; sump pump installation;
          medical gas piping; sewer hookups;
          HVAC service
  - code: 172
    title: Painting and Paper Hanging
    industries:
      - code: 1721
        title: Painting and Paper Hanging
        type: contractor
        naics: [238320, 237310]
        terms: >-
          painting contractors; house painters; commercial painting; interior painting; exterior painting;
          wallpaper installation; industrial painting; paperhanging; wallpaper removal; wall covering installation;
          spray painting contractors; bridge painting; water tower painting; ship painting; line striping;
          parking lot striping; pavement marking; deck staining; cabinet painting; faux finishing;
          on-site electrostatic painting; whitewashing
  - code: 173
    title: Electrical Work
    industries:
      - code: 1731
        title: Electrical Work
        type: contractor
        naics: [238210]
        terms: >-
          electricians; electrical contractors; electrical wiring; commercial electrical work;
          industrial electrical work; lighting installation; electrical panel upgrades; rewiring;
          solar panel installation; EV charger installation; standby generator installation; structured cabling;
          network cabling; fiber optic cabling; low-voltage wiring; fire alarm installation; burglar alarm installation;
          security camera installation; access control installation; audiovisual installation;
          sound system installation; intercom installation; telephone system installation; home automation installation;
          building automation installation; LED lighting retrofits; traffic signal installation;
          street light installation; instrumentation and controls wiring; switchgear installation;
          home battery installation; cable splicing
  - code: 174
    title: Masonry, Stonework, Tile Setting, and Plastering
    industries:
      - code: 1741
        title: Masonry, Stone Setting, and Other Stone Work
        type: contractor
        naics: [238140]
        terms: >-
          masonry contractors; bricklaying; stonemasons; concrete block laying; tuckpointing; brick repair;
          stone setting; chimney construction; chimney repair; masonry fireplaces; stone veneer installation;
          brick veneer installation; masonry restoration; retaining wall construction; stone walls; block foundations;
          refractory bricklaying; exterior marble work; repointing; dry stone walling; glass block laying
      - code: 1742
        title: Plastering, Drywall, Acoustical, and Insulation Work
        type: contractor
        naics: [238310]
        terms: >-
          drywall contractors; insulation contractors; plastering; drywall installation; acoustical ceilings;
          drywall finishing; drywall repair; drywall taping; suspended ceiling installation; spray foam insulation;
          blown-in insulation; attic insulation; fiberglass batt installation; soundproofing;
          acoustic panel installation; lathing; ornamental plasterwork; Venetian plaster; skim coating;
          popcorn ceiling removal; EIFS installation; wall texturing
      - code: 1743
        title: Terrazzo, Tile, Marble, and Mosaic Work
        type: contractor
        naics: [238340, 238310]
        terms: >-
          tile installation; tile contractors; terrazzo flooring; marble installation; ceramic tile setting;
          porcelain tile installation; mosaic work; floor tiling; wall tiling; shower tiling; backsplash installation;
          natural stone tile installation; tile repair; regrouting; terrazzo restoration; epoxy terrazzo;
          quarry tile installation; pool tiling; interior stone cladding; fresco work
  - code: 175
    title: Carpentry and Floor Work
    industries:
      - code: 1751
        title: Carpentry Work
        type: contractor
        naics: [238350, 238130]
        terms: >-
          carpenters; framing contractors; finish carpentry; cabinet installation; door installation;
          window installation; trim carpentry; wood framing; rough carpentry; millwork installation;
          garage door installation; replacement windows; deck building; stair building; built-in shelving;
          crown molding installation; store fixture installation; timber framing; roof truss installation; joinery;
          ship joinery; closet installation; wood rot repair; mass timber erection
      - code: 1752
        title: Floor Laying and Other Floor Work, Not Elsewhere Classified
        type: contractor
        naics: [238330]
        terms: >-
          flooring contractors; flooring installation; carpet installation; hardwood floor installation;
          floor refinishing; floor sanding; vinyl flooring installation; luxury vinyl plank installation;
          laminate floor installation; linoleum installation; parquet laying; carpet tile installation;
          rubber flooring installation; gym floor installation; raised access floor installation;
          resilient flooring installation; floor removal; wood floor repair; cork floor installation;
          epoxy floor installation
  - code: 176
    title: Roofing, Siding, and Sheet Metal Work
    industries:
      - code: 1761
        title: Roofing, Siding, and Sheet Metal Work
        type: contractor
        naics: [238160, 238170, 238390]
        terms: >-
          roofing contractors; roof repair; siding installation; roof replacement; roofers; commercial roofing;
          shingle roofing; metal roof installation; flat roofing; TPO roofing; EPDM roofing; built-up roofing;
          tile roofing; slate roofing; roof coating; gutter installation; seamless gutters; downspout installation;
          skylight installation; vinyl siding installation; fiber cement siding installation; soffit and fascia;
          roof flashing; architectural sheet metal work; sheet metal contractors; metal wall panel installation;
          copper roofing; metal ceiling installation
  - code: 177
    title: Concrete Work
    industries:
      - code: 1771
        title: Concrete Work
        type: contractor
        naics: [238110, 238990, 238140]
        terms: >-
          concrete contractors; concrete foundations; concrete flatwork; concrete pouring; concrete slabs;
          concrete driveways; concrete patios; concrete finishing; concrete pumping; stamped concrete;
          decorative concrete; polished concrete; concrete repair; shotcrete; gunite; concrete footings;
          poured concrete walls; curb and gutter work; private sidewalks; driveway paving; asphalt driveways;
          parking lot paving; stucco contractors; pressure grouting; concrete leveling; foundation repair;
          post-tensioned slabs; cast-in-place concrete
  - code: 178
    title: Water Well Drilling
    industries:
      - code: 1781
        title: Water Well Drilling
        type: contractor
        naics: [237110]
        terms: >-
          water well drilling; well drillers; water well repair; residential water wells; irrigation wells;
          municipal wells; geothermal well drilling; borehole drilling; artesian wells; monitoring well installation;
          water well rehabilitation; water well cleaning; water well deepening; water well casing installation;
          water well abandonment; well hydrofracturing; well yield testing; geothermal loop drilling;
          water well development; livestock wells
  - code: 179
    title: Miscellaneous Special Trade Contractors
    industries:
      - code: 1791
        title: Structural Steel Erection
        type: contractor
        naics: [238120, 238190, 238310]
        terms: >-
          steel erection; steel erectors; ironworkers; structural steel installation; rebar installation;
          metal decking installation; steel joist erection; precast concrete erection; metal building erection;
          storage tank erection; curtain wall installation; steel stair erection; mezzanine installation;
          reinforcing steel placement; steel truss erection; bridge steel erection; shear stud installation;
          structural steel repair; metal furring; steel canopy erection; precast panel installation
      - code: 1793
        title: Glass and Glazing Work
        type: contractor
        naics: [238150]
        terms: >-
          glazing contractors; glaziers; glass installation; storefront glazing; window glass replacement;
          commercial glazing; shower door installation; mirror installation; glass partition installation;
          glass railing installation; insulated glass replacement; plate glass installation; structural glazing;
          emergency glass repair; glass door installation; glass facades; security glazing; fire-rated glazing;
          stained glass installation; window reglazing
      - code: 1794
        title: Excavation Work
        type: contractor
        naics: [238910]
        terms: >-
          excavation contractors; excavating; site preparation; site grading; foundation excavation;
          basement excavation; earthwork; sitework; backfilling; building pad preparation; footing excavation;
          cut and fill; backhoe services; bulldozing; hydro excavation; vacuum excavation; pool excavation; dirt work;
          mass excavation; foundation trenching
      - code: 1795
        title: Wrecking and Demolition Work
        type: contractor
        naics: [238910]
        terms: >-
          demolition contractors; building demolition; wrecking; interior demolition; selective demolition;
          house demolition; industrial demolition; concrete demolition; building implosion; plant dismantling;
          building deconstruction; bridge demolition; tank demolition; chimney demolition; pool removal;
          concrete breaking; robotic demolition; hydrodemolition; interior strip-outs; garage demolition
      - code: 1796
        title: Installation or Erection of Building Equipment, Not Elsewhere Classified
        type: contractor
        naics: [238290, 238220]
        terms: >-
          elevator installation; millwrights; machinery installation; machinery rigging; escalator installation;
          elevator modernization; conveyor installation; machinery moving; plant relocation;
          industrial equipment dismantling; overhead crane installation; dumbwaiter installation;
          revolving door installation; automatic door installation; loading dock equipment installation;
          pneumatic tube installation; dust collector installation; incinerator installation;
          central vacuum installation; wheelchair lift installation; turbine installation; bank vault installation;
          moving walkway installation; trash chute installation
      - code: 1799
        title: Special Trade Contractors, Not Elsewhere Classified
        type: contractor
        naics: [238990, 238390, 238190, 238290, 238310, 238320, 238350, 238150, 238910, 562910, 561790, 236220]
        terms: >-
          fence installation; swimming pool construction; waterproofing; scaffolding erection; asbestos abatement;
          lead paint removal; mold remediation; fireproofing; firestopping; basement waterproofing; caulking;
          sandblasting contractors; building exterior cleaning; house moving; shoring; underpinning;
          construction dewatering; concrete cutting; concrete coring; concrete formwork; test boring;
          ornamental ironwork installation; on-site welding; sign installation; awning installation;
          window film installation; window blind installation; countertop installation; office furniture installation;
          pipe insulation; boiler insulation; lightning protection installation; antenna installation;
          fuel pump installation; underground tank installation; artificial turf installation; playground installation;
          paver installation; mobile home setup; bathtub refinishing; radon mitigation; weatherstripping;
          post-construction cleanup; crawl space encapsulation; gate installation; paint stripping;
          bowling alley installation; flagpole installation
