code: 25
title: Furniture and Fixtures
groups:
  - code: 251
    title: Household Furniture
    industries:
      - code: 2511
        title: Wood Household Furniture, Except Upholstered
        type: manufacturing
        naics: [337122, 337215]
        terms: >-
          wood furniture; bedroom furniture; dining room furniture; furniture; home furniture; dining tables;
          dining chairs; wooden chairs; tables; coffee tables; end tables; console tables; beds; wooden bed frames;
          platform beds; bunk beds; headboards; dressers; chests of drawers; nightstands; wardrobes; armoires;
          dressing tables; sideboards; china cabinets; bookcases; bookshelves; home office desks; rocking chairs;
          wood bar stools; wood benches; baby cribs; changing tables; wooden high chairs; children's furniture;
          cedar chests; teak outdoor furniture; Adirondack chairs; wood picnic tables; porch swings;
          ready-to-assemble furniture; flat-pack furniture; unfinished furniture; shoe cabinets; room divider screens;
          chairs; wooden stools; side tables; nesting tables; kitchen tables; drop-leaf tables; buffets; hutches;
          curio cabinets; wood bar cabinets; wine cabinets; secretary desks; writing desks; wood daybeds;
          four-poster beds; trundle beds; loft beds; Murphy beds; waterbed frames; cradles; toy chests; hope chests;
          hall trees; wood coat stands; wood shoe racks; wood magazine racks; wood plant stands; tea carts;
          wood deck chairs; wood garden furniture; Windsor chairs; bentwood chairs; pine furniture; oak furniture;
          rosewood furniture; reproduction antique furniture; nursery furniture
      - code: 2512
        title: Wood Household Furniture, Upholstered
        type: manufacturing
        naics: [337121]
        terms: >-
          sofas; upholstered furniture; armchairs; couches; sectional sofas; loveseats; settees; recliners;
          reclining sofas; living room furniture; accent chairs; wingback chairs; club chairs; lounge chairs; ottomans;
          upholstered footstools; chaise lounges; leather sofas; modular sofas; upholstered gliders; swivel armchairs;
          upholstered dining chairs; upholstered benches; upholstered beds; power lift chairs; home theater seating;
          motion furniture; divans; davenports; chesterfield sofas; sofa sets; easy chairs; tub chairs; slipper chairs;
          upholstered rockers; poufs; upholstered headboards; leather furniture; children's sofas
      - code: 2514
        title: Metal Household Furniture
        type: manufacturing
        naics: [337126, 337121, 337215]
        terms: >-
          metal furniture; patio furniture; metal bed frames; outdoor furniture; aluminum patio furniture;
          wrought iron furniture; metal garden benches; bistro sets; lawn chairs; beach chairs; camping chairs;
          sun loungers; metal bunk beds; brass beds; metal daybeds; folding cots; rollaway beds; metal dining sets;
          metal bar stools; card tables; metal TV trays; metal serving carts; baker's racks; metal kitchen cabinets;
          medicine cabinets; metal cribs; playpens; hammock stands; steel furniture; metal chairs; metal tables;
          metal coffee tables; iron beds; cast iron garden furniture; tubular furniture; dinette sets; camping tables;
          camp stools; camping furniture; metal porch gliders; metal garden swings; bar carts; steel wardrobes;
          metal shoe racks; metal high chairs; zero gravity chairs
      - code: 2515
        title: Mattresses, Foundations, and Convertible Beds
        type: manufacturing
        naics: [337910, 337121]
        terms: >-
          mattresses; box springs; sofa beds; innerspring mattresses; memory foam mattresses; latex mattresses;
          hybrid mattresses; pocket coil mattresses; pillow-top mattresses; bed-in-a-box mattresses; crib mattresses;
          hotel mattresses; hospital mattresses; RV mattresses; mattress foundations; adjustable bed bases;
          sleeper sofas; convertible sofas; chair beds; futons; futon mattresses; assembled bedsprings; spring cushions;
          foam mattresses; orthopedic mattresses; coir mattresses; cotton felt mattresses; folding mattresses;
          detention mattresses; dormitory mattresses; divan bases; studio couches; mattress spring units; bunkie boards
      - code: 2517
        title: Wood Television, Radio, Phonograph, and Sewing Machine Cabinets
        type: manufacturing
        naics: [321999]
        terms: >-
          wood TV cabinets; wood speaker cabinets; sewing machine cabinets; TV stands; media consoles;
          entertainment centers; stereo cabinets; audio equipment cabinets; wood radio cabinets; record player cabinets;
          wood loudspeaker enclosures; subwoofer boxes; TV lift cabinets; home theater cabinets; TV furniture;
          hi-fi cabinets; phonograph cabinets; wood sewing machine tables; wood amplifier cabinets
      - code: 2519
        title: Household Furniture, Not Elsewhere Classified
        type: manufacturing
        naics: [337126]
        terms: >-
          wicker furniture; plastic furniture; rattan furniture; bamboo furniture; cane furniture; willow furniture;
          resin patio furniture; resin wicker furniture; plastic garden chairs; monobloc chairs; plastic tables;
          plastic stools; recycled plastic outdoor furniture; poly lumber furniture; fiberglass furniture;
          acrylic furniture; glass furniture; plastic children's furniture; plastic high chairs; plastic TV cabinets;
          bean bag chairs; hanging egg chairs; papasan chairs; wicker bassinets; rattan chairs; rattan sofas;
          rattan tables; wicker chairs; reed furniture; seagrass furniture; water hyacinth furniture; plastic chairs;
          plastic sun loungers; plastic drawer units; plastic wardrobes; glass coffee tables; cardboard furniture;
          inflatable furniture; plastic radio cabinets
  - code: 252
    title: Office Furniture
    industries:
      - code: 2521
        title: Wood Office Furniture
        type: manufacturing
        naics: [337211]
        terms: >-
          wood office furniture; executive desks; conference tables; wood office desks; wood office chairs;
          reception desks; office credenzas; wood filing cabinets; office bookcases; office casegoods;
          boardroom furniture; wood guest chairs; office lounge seating; laminate office desks; desk hutches;
          wood modular workstations; wood office panel systems; wood office storage cabinets; wood training tables;
          veneer office suites; wood computer tables; wood desk returns; wood meeting tables; wood printer stands;
          wood plan chests; rolltop desks; wood office benches
      - code: 2522
        title: Office Furniture, Except Wood
        type: manufacturing
        naics: [337214]
        terms: >-
          office furniture; office chairs; cubicles; filing cabinets; desks; ergonomic chairs; task chairs;
          mesh office chairs; executive chairs; gaming chairs; drafting stools; standing desks; height-adjustable desks;
          steel desks; computer desks; office workstations; benching systems; office panel systems; systems furniture;
          desk privacy screens; lateral file cabinets; mobile pedestals; steel office cabinets; metal bookcases;
          flip-top training tables; office pods; office phone booths; mailroom furniture; swivel chairs;
          conference chairs; visitor chairs; kneeling chairs; steel filing cabinets; vertical file cabinets;
          flat file cabinets; card file cabinets; tambour cabinets; steel cupboards; keyboard trays;
          sit-stand desk converters; metal printer stands; control room consoles; call center workstations
  - code: 253
    title: Public Building and Related Furniture
    industries:
      - code: 2531
        title: Public Building and Related Furniture
        type: manufacturing
        naics: [337127, 336360, 339940]
        terms: >-
          school furniture; auditorium seating; vehicle seats; classroom desks; student chairs; library furniture;
          study carrels; church pews; church furniture; pulpits; lecterns; theater seats; stadium seats;
          portable bleachers; telescopic bleachers; lecture hall seating; airport seating; waiting area beam seating;
          park benches; street furniture; courtroom furniture; folding chairs; stacking chairs; chalkboards;
          automotive seats; truck seats; bus seats; aircraft seats; train seats; tractor seats; institutional furniture;
          school desks; tablet arm chairs; classroom tables; teachers' desks; preschool furniture; podiums; altars;
          kneelers; choir risers; cinema seats; grandstand seating; bleachers; jury seating; blackboards;
          library circulation desks; book trucks; public picnic tables; bus stop benches; boat seats; forklift seats;
          child safety seats
  - code: 254
    title: Partitions, Shelving, Lockers, and Office and Store Fixtures
    industries:
      - code: 2541
        title: Wood Office and Store Fixtures, Partitions, Shelving, and Lockers
        type: manufacturing
        naics: [337215, 337212, 337110, 337127]
        terms: >-
          wood store fixtures; wood display cases; laminate countertops; wood shelving; wood lockers; wood partitions;
          commercial casework; retail millwork; wood retail displays; wood showcases; jewelry showcases;
          museum display cases; cash wrap counters; service counters; bank teller counters; wood display tables;
          display pedestals; slatwall panels; wood mall kiosks; butcher block countertops; wood bar tops;
          laminate table tops; laminate toilet partitions; wood closet systems; shopfitting; countertops;
          solid surface countertops; kitchen worktops; wood gondolas; wood garment displays; wood literature racks;
          wood bakery displays; produce display bins; wood back bars; fitting rooms; wood cubbies; pharmacy fixtures;
          wood wall shelves; wood telephone booths
      - code: 2542
        title: Office and Store Fixtures, Partitions, Shelving, and Lockers, Except Wood
        type: manufacturing
        naics: [337215, 337127]
        terms: >-
          shelving; pallet racks; lockers; store fixtures; storage racks; warehouse racking; steel shelving;
          boltless shelving; cantilever racks; drive-in racks; push-back racks; carton flow racks; mobile shelving;
          gondola shelving; supermarket shelving; display racks; garment racks; gridwall panels; glass showcases;
          metal display stands; acrylic display cases; checkout counters; metal lockers; gym lockers; plastic lockers;
          parcel lockers; toilet partitions; wire mesh partitions; demountable partitions; freestanding partitions;
          mail sorting racks; post office lock boxes; racks; slotted angle shelving; longspan shelving;
          steel library shelving; plastic shelving; pallet flow racks; stacking racks; tire racks; bar stock racks;
          drum racks; reel racks; bin racks; wire decking; rack guards; storage cages; wire display racks;
          spinner racks; brochure racks; point-of-purchase racks; shoe display stands; shelf dividers; shelf pushers;
          dump bins; evidence lockers; urinal screens; accordion partitions; operable walls; commercial coat racks
  - code: 259
    title: Miscellaneous Furniture and Fixtures
    industries:
      - code: 2591
        title: Drapery Hardware and Window Blinds and Shades
        type: manufacturing
        naics: [337920]
        terms: >-
          window blinds; window shades; curtain rods; blinds; drapery hardware; roller shades; venetian blinds;
          vertical blinds; mini blinds; wood blinds; faux wood blinds; cellular shades; Roman shades; pleated shades;
          solar shades; blackout shades; zebra blinds; motorized shades; bamboo shades; porch shades; curtain tracks;
          traverse rods; curtain rings; curtain rod finials; shade rollers; window coverings; curtain poles;
          drapery hooks; curtain brackets; curtain holdbacks; tension rods; cubicle curtain tracks; aluminum blinds;
          panel track blinds; woven wood shades; skylight shades; roller blinds; blind headrails; blind components
      - code: 2599
        title: Furniture and Fixtures, Not Elsewhere Classified
        type: manufacturing
        naics: [337127, 339113]
        terms: >-
          restaurant furniture; hospital beds; industrial workbenches; hotel furniture; hospitality furniture;
          contract furniture; restaurant booths; restaurant tables; restaurant chairs; bar furniture; cafeteria tables;
          cafe furniture; banquet tables; commercial table bases; restaurant serving carts; food display carts;
          stainless steel work tables; factory furniture; ESD workbenches; packing tables; shop stools; tool stands;
          industrial storage cabinets; ship furniture; bowling center furniture; casino seating; dormitory furniture;
          nursing home beds; electric patient beds; hospital furniture; overbed tables; hospital bedside cabinets;
          ICU beds; bariatric beds; home care beds; workbenches; assembly benches; mechanics' stools; tool cribs;
          cleanroom furniture; buffet stations; host stands; banquettes; commercial bar stools; tray carts; dish carts;
          hotel luggage racks; prison furniture; barracks furniture
