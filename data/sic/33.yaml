code: 33
title: Primary Metal Industries
groups:
  - code: 331
    title: Steel Works, Blast Furnaces, and Rolling and Finishing Mills
    industries:
      - code: 3312
        title: Steel Works, Blast Furnaces (Including Coke Ovens), and Rolling Mills
        type: manufacturing
        naics: [331110, 331221, 324199]
        terms: >-
          steel; steel mills; hot-rolled steel; carbon steel; stainless steel; alloy steel; tool steel; steel plate;
          steel sheet; steel coils; hot-rolled coil; steel bars; rebar; steel reinforcing bars; steel wire rod;
          steel billets; steel slabs; steel blooms; steel ingots; semi-finished steel; pig iron; direct reduced iron;
          hot briquetted iron; sponge iron; structural steel shapes; steel beams; wide flange beams; I-beams; H-piles;
          steel angles; angle iron; steel channels; steel sheet piling; steel rails; railroad tie plates;
          rail joint bars; wrought steel railroad wheels; merchant bars; special bar quality steel; steel flat bars;
          steel round bars; tube rounds; skelp; galvanized steel sheet; galvannealed steel; aluminum-zinc coated steel;
          tinplate; tin mill black plate; tin-free steel; terneplate; electrical steel; grain-oriented silicon steel;
          high-strength low-alloy steel; advanced high-strength steel; weathering steel; abrasion-resistant steel plate;
          armor plate; pressure vessel plate; shipbuilding plate; steel tread plate; high-speed steel; spring steel;
          bearing steel; mild steel; stainless steel plate; stainless steel coils; duplex stainless steel;
          flat-rolled steel; steel long products; pickled and oiled steel; metallurgical coke; foundry coke;
          coke breeze; coke oven gas; crude coal tar; blast furnace slag; steelmaking; steel minimills;
          steel rolling mills; electric arc furnace steel; wrought iron; iron and steel; steel products;
          deformed steel bars; TMT bars; H-beams; universal beams; steel sections; T-section steel; bulb flats;
          steel square bars; checkered plate; hot-rolled steel strip; hot-rolled steel sheet; galvanized steel coils;
          galvanized iron sheets; electrogalvanized steel; aluminized steel; prepainted steel coils; PPGI;
          electrolytic tinplate; stainless steel sheet; stainless steel bars; stainless steel wire rod;
          stainless steel angles; boiler plate; clad steel plate; die steel; mold steel; maraging steel; chromoly steel;
          manganese steel plate; hollow drill steel; non-oriented electrical steel; CRGO steel; crane rails;
          light rails; steel railroad ties; fishplates; railroad frogs; rolled railroad axles; foundry pig iron;
          nodular pig iron; crude steel; semi-coke; nut coke; coke oven light oil; steel hoops
      - code: 3313
        title: Electrometallurgical Products, Except Steel
        type: manufacturing
        naics: [331110]
        terms: >-
          ferroalloys; ferrosilicon; ferromanganese; ferrochrome; silicomanganese; ferromolybdenum; ferrovanadium;
          ferrotitanium; ferrotungsten; ferroniobium; ferronickel; ferroboron; ferrophosphorus; ferrochrome silicon;
          magnesium ferrosilicon; calcium silicon alloy; low-carbon ferrochromium; charge chrome; spiegeleisen;
          electrolytic manganese metal; steelmaking alloy additives; foundry inoculants; nodularizing alloys;
          steel deoxidizers; electrometallurgical products; ferrosilicon manganese; high-carbon ferromanganese;
          high-carbon ferrochrome; ferroaluminum; ferrozirconium; ferrosilicon barium; nitrided ferroalloys;
          nickel pig iron; manganese flakes; manganese briquettes; steelmaking cored wire; noble alloys
      - code: 3315
        title: Steel Wiredrawing and Steel Nails and Spikes
        type: manufacturing
        naics: [331222, 332618]
        terms: >-
          steel wire; nails; steel wire drawing; galvanized wire; stainless steel wire; high-carbon steel wire;
          spring wire; music wire; cold heading wire; black annealed wire; baling wire; rebar tie wire;
          oil-tempered wire; tire bead wire; steel tire cord; prestressed concrete strand; guy strand;
          steel wire strand; fence wire; flat steel wire; stitching wire; wire mills; common nails; roofing nails;
          framing nails; finishing nails; collated nails; coil nails; concrete nails; ring shank nails; cut nails;
          horseshoe nails; brads; tacks; steel spikes; fence staples; iron wire; binding wire; GI wire;
          PVC-coated steel wire; piano wire; bright drawn wire; low-carbon steel wire; prestressing wire; PC strand;
          hose reinforcement wire; cable armoring wire; vineyard wire; staple wire; brush wire; copper-clad steel wire;
          wire nails; iron nails; box nails; masonry nails; drywall nails; pallet nails; duplex nails;
          umbrella head nails; shoe nails; upholstery tacks; panel pins; railroad spikes
      - code: 3316
        title: Cold-Rolled Steel Sheet, Strip, and Bars
        type: manufacturing
        naics: [331221]
        terms: >-
          cold-rolled steel; cold-rolled steel strip; cold-finished steel bars; cold-rolled steel sheet;
          cold-rolled coil; cold-drawn steel bars; bright steel bars; turned and polished bars;
          precision ground steel bars; steel shafting; chrome-plated steel bars; cold-drawn hex bars;
          cold-drawn steel profiles; free-machining steel bars; key stock; precision stainless steel strip;
          spring steel strip; hardened and tempered strip; razor blade steel; saw blade steel; steel shim stock;
          stainless steel foil; motor lamination steel; nickel-plated steel strip; steel rerolling; cold rolling mills;
          cold-rolled stainless steel; stainless steel strip; CRCA sheet; full hard steel coils;
          deep drawing steel sheet; blue tempered steel; high-carbon steel strip; cold-drawn flat bars; drill rod;
          ground flat stock; peeled steel bars
      - code: 3317
        title: Steel Pipe and Tubes
        type: manufacturing
        naics: [331210]
        terms: >-
          steel pipe; steel tubing; stainless steel tubing; seamless steel pipe; welded steel pipe; ERW pipe;
          spiral welded pipe; LSAW pipe; line pipe; oil country tubular goods; OCTG; oil well casing; oil well tubing;
          coiled tubing; water well casing; galvanized pipe; black steel pipe; carbon steel pipe; stainless steel pipe;
          alloy steel pipe; mechanical tubing; DOM tubing; structural steel tubing; hollow structural sections;
          square steel tubing; rectangular steel tubing; boiler tubes; steel heat exchanger tubes;
          honed cylinder tubing; steel hydraulic tubing; sanitary stainless tubing; hypodermic tubing; chromoly tubing;
          steel pipe piles; steel sprinkler pipe; pipe and tube mills; steel tubes; seamless tubes; welded tubes;
          GI pipe; mild steel pipe; SSAW pipe; API pipe; drill pipe; casing pipe; pup joints; scaffolding tubes;
          steel fence pipe; steel water pipe; steel gas pipe; steel furniture tubing; oval steel tubing;
          precision steel tubes; steel hollow bars; stainless capillary tubing; instrumentation tubing;
          steel exhaust tubing; duplex stainless pipe; wrought iron pipe
  - code: 332
    title: Iron and Steel Foundries
    industries:
      - code: 3321
        title: Gray and Ductile Iron Foundries
        type: manufacturing
        naics: [331511]
        terms: >-
          iron castings; gray iron castings; ductile iron castings; iron foundries; foundries; cast iron;
          nodular iron castings; spheroidal graphite iron castings; austempered ductile iron;
          compacted graphite iron castings; white iron castings; chilled iron castings; iron sand castings;
          ductile iron pipe; cast iron pipe; cast iron soil pipe; ductile iron pipe fittings; manhole covers;
          manhole frames; cast iron drain grates; cast iron tree grates; cast iron valve boxes; municipal castings;
          engine block castings; brake drum castings; machine base castings; iron pump housing castings;
          wind turbine hub castings; cast iron counterweights; ingot molds; cast iron mill rolls;
          continuous cast iron bar; cast iron railroad brake shoes; castings; sand castings; SG iron castings;
          high-chrome iron castings; cast iron pipe fittings; cast iron pressure pipe; no-hub pipe; catch basin grates;
          gully grates; trench drain grates; cast iron meter boxes; cast iron floor drains; cast iron cookware;
          cast iron skillets; cast iron Dutch ovens; cast iron teapots; cast grinding balls; grate bars;
          flywheel castings; gearbox housing castings; stove castings; ornamental iron castings
      - code: 3322
        title: Malleable Iron Foundries
        type: manufacturing
        naics: [331511]
        terms: >-
          malleable iron castings; malleable iron foundries; malleable iron; pearlitic malleable iron castings;
          ferritic malleable iron castings; blackheart malleable iron; whiteheart malleable iron;
          martensitic malleable iron; weldable malleable iron castings; malleable iron fitting castings;
          malleable iron hardware castings; malleable iron automotive castings; malleable iron railroad castings;
          malleable iron chain link castings; malleable iron insulator caps; malleable iron clamp castings
      - code: 3324
        title: Steel Investment Foundries
        type: manufacturing
        naics: [331512]
        terms: >-
          investment castings; steel investment castings; lost wax castings; stainless steel investment castings;
          investment casting foundries; precision steel castings; carbon steel investment castings;
          alloy steel investment castings; tool steel investment castings; duplex stainless investment castings;
          ceramic shell castings; silica sol castings; water glass castings; vacuum investment castings;
          aerospace investment castings; medical investment castings; firearm investment castings;
          investment cast impellers; investment cast valve bodies; golf club head castings;
          prototype investment castings; near net shape castings; precision casting; lost wax casting services;
          investment cast pump parts; investment cast marine hardware; investment cast brackets
      - code: 3325
        title: Steel Foundries, Not Elsewhere Classified
        type: manufacturing
        naics: [331513]
        terms: >-
          steel castings; steel foundries; cast steel; carbon steel castings; alloy steel castings;
          stainless steel castings; manganese steel castings; heat-resistant steel castings;
          corrosion-resistant steel castings; wear-resistant steel castings; duplex stainless castings;
          steel sand castings; shell mold steel castings; centrifugal steel castings; no-bake steel castings;
          heavy steel castings; cast steel railroad wheels; railcar bolster castings; railcar side frame castings;
          railroad coupler castings; cast steel mill rolls; cast steel bushings; steel valve body castings;
          steel pump casing castings; turbine casing castings; crusher wear castings; cast mill liners; slag pots;
          cast steel structural nodes; marine steel castings; armor castings; cast steel gears; cast steel anchors;
          cast steel track shoes; cast steel sheaves; cast crusher hammers; crusher jaw plate castings;
          stern frame castings; kiln tire castings; cast furnace trays; lost foam steel castings
  - code: 333
    title: Primary Smelting and Refining of Nonferrous Metals
    industries:
      - code: 3331
        title: Primary Smelting and Refining of Copper
        type: manufacturing
        naics: [331410]
        terms: >-
          copper; copper cathodes; refined copper; copper smelting; copper refining; blister copper; copper anodes;
          copper matte; electrolytic copper; electrowon copper; fire-refined copper; copper ingots; copper billets;
          copper cakes; copper wirebars; unwrought copper; oxygen-free copper; high-purity copper; primary copper;
          copper smelters; copper refineries; grade A copper cathodes; copper slabs; copper pigs; copper shot;
          tough pitch copper; cement copper; copper anode slime
      - code: 3334
        title: Primary Production of Aluminum
        type: manufacturing
        naics: [331313]
        terms: >-
          aluminum; primary aluminum; aluminum ingots; aluminum smelters; aluminum smelting; aluminum sows;
          aluminum T-bars; aluminum pigs; primary aluminum billets; aluminum rolling slabs; aluminum sheet ingot;
          unwrought aluminum; high-purity aluminum; P1020 aluminum; primary aluminum foundry alloys; molten aluminum;
          low-carbon aluminum; aluminum reduction plants; virgin aluminum; A7 aluminum ingots; aluminum alloy ingots;
          aluminum extrusion logs; aluminum metal
      - code: 3339
        title: Primary Smelting and Refining of Nonferrous Metals, Except Copper and Aluminum
        type: manufacturing
        naics: [331410]
        terms: >-
          nonferrous metal smelting; refined zinc; refined lead; refined nickel; zinc ingots; special high grade zinc;
          zinc slabs; lead ingots; lead bullion; tin ingots; nickel cathodes; nickel briquettes; nickel matte;
          cobalt metal; magnesium ingots; titanium sponge; zirconium sponge; gold refining; gold bullion; gold bars;
          silver refining; silver bullion; platinum group metals; platinum sponge; palladium; rhodium; iridium;
          antimony metal; bismuth; cadmium; beryllium; chromium metal; selenium; tellurium; germanium; gallium; indium;
          rhenium; tantalum metal; niobium metal; hafnium; silicon metal; polysilicon; rare earth metals;
          neodymium metal; minor metals; high-purity metals; zinc smelters; lead smelters; zinc; lead; tin; nickel;
          cobalt; magnesium; platinum; silver; gold; nonferrous metals; precious metals; antimony ingots;
          bismuth ingots; indium ingots; cobalt cathodes; nickel pellets; electrolytic zinc; spelter; pig lead;
          refined tin; silver bars; silver grain; gold ingots; platinum bars; ruthenium; osmium; vanadium metal;
          thallium; scandium; mischmetal; dysprosium metal; lanthanum metal; cerium metal; metallurgical silicon
  - code: 334
    title: Secondary Smelting and Refining of Nonferrous Metals
    industries:
      - code: 3341
        title: Secondary Smelting and Refining of Nonferrous Metals
        type: manufacturing
        naics: [331492, 331314, 331420]
        terms: >-
          secondary metal smelting; recycled aluminum ingots; precious metal recovery; secondary aluminum;
          aluminum remelting; aluminum die casting alloys; remelt aluminum billets; aluminum deoxidizer shot;
          aluminum dross processing; aluminum master alloys; brass ingots; bronze ingots; secondary copper;
          copper master alloys; phosphor copper; secondary lead; recycled lead; antimonial lead; lead battery smelting;
          lead alloys; zinc alloy ingots; zamak; remelted zinc; zinc dust; babbitt metal; solder; solder bars;
          lead-free solder; pewter ingots; fusible alloys; nickel alloy remelting; secondary magnesium;
          precious metal refining; scrap gold refining; silver recovery; catalytic converter refining;
          spent catalyst metal recovery; electronic scrap smelting; black mass refining; detinning; toll smelting;
          ADC12 ingots; remelted lead ingots; recycled copper ingots; gunmetal ingots; magnesium alloy ingots;
          aluminum granules; lead-calcium alloy; type metal; white metal ingots; tin-lead solder; solder ingots;
          galvanizing alloys; jewelry casting grain; dental scrap refining; zinc dross recovery; tin recovery
  - code: 335
    title: Rolling, Drawing, and Extruding of Nonferrous Metals
    industries:
      - code: 3351
        title: Rolling, Drawing, and Extruding of Copper
        type: manufacturing
        naics: [331420]
        terms: >-
          copper tubing; copper sheet; brass rod; copper pipe; copper strip; copper plate; copper bars; copper rod;
          copper wire rod; copper bus bar stock; rolled copper foil; copper coils; roofing copper; copper water tube;
          ACR copper tube; copper capillary tube; inner grooved copper tube; copper-nickel tubing; brass; brass sheet;
          brass strip; brass plate; brass tubing; brass bars; brass extrusions; free-cutting brass; naval brass;
          cartridge brass; brass wire; bronze; bronze bars; bronze sheet; phosphor bronze strip; aluminum bronze rod;
          silicon bronze rod; beryllium copper; nickel silver sheet; copper alloys; copper profiles; brass mills;
          copper tubes; pancake coils; copper line sets; medical gas copper tube; copper condenser tubes;
          copper flat bars; copper tape; copper circles; brass pipe; brass coils; brass circles; brass hex bars;
          brass shim stock; bronze rod; bronze tubing; phosphor bronze wire; brass EDM wire; cupronickel;
          chromium zirconium copper; tellurium copper; admiralty brass; gilding metal
      - code: 3353
        title: Aluminum Sheet, Plate, and Foil
        type: manufacturing
        naics: [331315]
        terms: >-
          aluminum sheet; aluminum plate; aluminum foil; aluminum coils; aluminum strip; aluminum can stock;
          aluminum can end stock; automotive aluminum sheet; aerospace aluminum plate; marine aluminum plate;
          aluminum tread plate; aluminum diamond plate; aluminum tooling plate; aluminum armor plate;
          aluminum fin stock; aluminum brazing sheet; clad aluminum sheet; aluminum foil stock; aluminum converter foil;
          aluminum battery foil; aluminum capacitor foil; aluminum lithographic sheet; aluminum circles;
          embossed aluminum sheet; welded aluminum tube; flat-rolled aluminum; aluminum rolling mills; aluminum discs;
          aluminum checkered plate; color-coated aluminum coils; mirror aluminum sheet; anodized aluminum sheet;
          aluminum closure sheet; aluminum foil jumbo rolls; aluminum transformer strip; aluminum gutter coil;
          aluminum trim coil
      - code: 3354
        title: Aluminum Extruded Products
        type: manufacturing
        naics: [331318]
        terms: >-
          aluminum extrusions; aluminum profiles; aluminum tubing; aluminum extruders; aluminum pipe;
          extruded aluminum bars; extruded aluminum rod; aluminum angles; aluminum channels; aluminum beams;
          aluminum flat bars; aluminum square tubing; seamless aluminum tube; drawn aluminum tube;
          T-slot aluminum framing; architectural aluminum extrusions; aluminum window profiles; thermal break profiles;
          heat sink extrusions; automotive aluminum extrusions; aerospace aluminum extrusions; solar frame extrusions;
          aluminum LED channels; anodized aluminum extrusions; hollow aluminum profiles; microchannel aluminum tubes;
          aluminum bus bar stock; structural aluminum shapes; aluminum sections; aluminum round bars;
          aluminum door profiles; curtain wall profiles; aluminum tracks; aluminum tees; aluminum irrigation pipe;
          aluminum furniture profiles; extruded aluminum planks
      - code: 3355
        title: Aluminum Rolling and Drawing, Not Elsewhere Classified
        type: manufacturing
        naics: [331318]
        terms: >-
          aluminum wire rod; rolled aluminum bars; rolled aluminum rod; aluminum redraw rod;
          electrical conductor aluminum rod; continuous cast aluminum rod; aluminum alloy rod;
          cold-finished aluminum bars; drawn aluminum bars; aluminum screw machine stock; aluminum forging stock;
          aluminum rivet wire; aluminum cold heading rod; aluminum deoxidizing rod; rolled aluminum structural shapes;
          rolled aluminum rails; aluminum flat wire; aluminum slugs; aluminum rod mills
      - code: 3356
        title: Rolling, Drawing, and Extruding of Nonferrous Metals, Except Copper and Aluminum
        type: manufacturing
        naics: [331491]
        terms: >-
          titanium mill products; nickel alloys; titanium; titanium bars; titanium sheet; titanium plate;
          titanium tubing; titanium wire; titanium alloys; superalloys; nickel alloy bars; nickel alloy sheet;
          nickel alloy tubing; nickel strip; nickel-chromium resistance alloys; cobalt-chrome bars; nitinol;
          shape memory alloys; magnesium sheet; magnesium extrusions; zinc sheet; zinc strip; zinc wire; lead sheet;
          lead pipe; lead wool; lead came; solder wire; brazing alloys; tungsten rod; tungsten wire; molybdenum sheet;
          molybdenum rod; tantalum sheet; niobium rod; zirconium tubing; refractory metals; gold sheet; gold wire;
          sterling silver sheet; silver wire; platinum wire; gold-filled stock; tin sheet; clad precious metals;
          sputtering targets; titanium pipe; titanium foil; titanium billets; nickel wire; nickel sheet;
          nickel-copper alloy bars; nichrome wire; controlled expansion alloys; soft magnetic alloys; mu-metal;
          molybdenum wire; tungsten plate; tungsten heavy alloy; tungsten-copper alloy; tantalum wire; niobium sheet;
          zirconium bars; magnesium plate; magnesium ribbon; zinc plate; lead plate; lead wire; tin wire; silver strip;
          silver solder; brazing rods; rosin core solder; solder preforms; gold bonding wire; palladium wire
      - code: 3357
        title: Drawing and Insulating of Nonferrous Wire
        type: manufacturing
        naics: [335929, 335921, 331420, 331318, 331491]
        terms: >-
          electrical wire; electrical cable; copper wire; fiber optic cable; wire and cable; building wire; THHN wire;
          nonmetallic sheathed cable; metal-clad cable; armored cable; power cable; medium-voltage cable;
          high-voltage cable; submarine cable; service entrance cable; tray cable; control cable; instrumentation cable;
          coaxial cable; Ethernet cable; Cat6 cable; telephone cable; communications cable; single-mode fiber cable;
          multimode fiber cable; optical ground wire; magnet wire; enameled copper wire; litz wire; hookup wire;
          ribbon cable; automotive primary wire; aircraft wire; shipboard cable; mining cable; welding cable;
          battery cable; portable cord; speaker wire; fire alarm cable; thermocouple wire; solar PV wire;
          bare copper wire; tinned copper wire; aluminum wire; ACSR conductors; overhead conductors; insulated wire;
          shielded cable; superconducting wire; cables; electric wires; house wiring cable; low-voltage cable;
          XLPE cable; PVC insulated cable; rubber sheathed cable; flexible cable; underground cable;
          aerial bundled cable; all-aluminum conductors; grounding wire; fire-resistant cable; mineral insulated cable;
          high-temperature wire; silicone wire; LAN cable; Cat5e cable; twisted pair cable; data cable; drop wire;
          ADSS cable; FTTH drop cable; CCTV cable; microphone cable; thermostat wire; signal cable;
          elevator traveling cable; submersible pump cable; drag chain cable; VFD cable; winding wire;
          enameled aluminum wire; copper-clad aluminum wire; stranded copper wire; copper braid; trolley contact wire
  - code: 336
    title: Nonferrous Foundries (Castings)
    industries:
      - code: 3363
        title: Aluminum Die-Castings
        type: manufacturing
        naics: [331523]
        terms: >-
          aluminum die castings; die casting; high-pressure die casting; aluminum die casters; cold chamber die casting;
          vacuum die casting; aluminum squeeze casting; semi-solid aluminum casting; thin-wall aluminum die castings;
          structural die castings; gigacastings; automotive die castings; die-cast aluminum housings;
          die-cast aluminum enclosures; die-cast heat sinks; die-cast transmission cases; die-cast motor housings;
          die-cast lighting housings; die-cast aluminum brackets; die-cast battery housings; A380 die castings;
          prototype die castings; die-cast parts; pressure die castings; die-cast pump housings;
          die-cast gearbox housings; die-cast motorcycle parts; die-cast furniture bases
      - code: 3364
        title: Nonferrous Die-Castings, Except Aluminum
        type: manufacturing
        naics: [331523]
        terms: >-
          zinc die castings; magnesium die castings; brass die castings; hot chamber die casting; zamak die castings;
          zinc-aluminum alloy die castings; miniature zinc die castings; multi-slide die casting; copper die castings;
          bronze die castings; lead die castings; tin alloy die castings; magnesium thixomolding;
          die-cast zinc housings; die-cast zinc hardware parts; die-cast connector shells; die-cast magnesium housings;
          die-cast copper rotors; zinc die casters; nonferrous die castings; zinc alloy die casting;
          die-cast zinc handles; die-cast zinc lock parts; die-cast magnesium frames
      - code: 3365
        title: Aluminum Foundries
        type: manufacturing
        naics: [331524]
        terms: >-
          aluminum castings; aluminum foundries; aluminum sand castings; permanent mold castings; gravity cast aluminum;
          low-pressure aluminum castings; aluminum investment castings; lost foam aluminum castings;
          plaster mold castings; semi-permanent mold castings; green sand aluminum castings; air-set aluminum castings;
          tilt pour castings; V-process aluminum castings; aerospace aluminum castings; automotive aluminum castings;
          aluminum cylinder head castings; aluminum manifold castings; aluminum machinery castings;
          cast aluminum housings; cast aluminum impellers; cast aluminum cookware; ornamental aluminum castings;
          prototype aluminum castings; A356 castings; gravity die casting; cast aluminum griddles; cast aluminum pots;
          cast aluminum pump housings; cast aluminum fan blades; cast aluminum anodes
      - code: 3366
        title: Copper Foundries
        type: manufacturing
        naics: [331529]
        terms: >-
          bronze castings; brass castings; copper castings; bronze foundries; brass foundries; copper alloy castings;
          aluminum bronze castings; manganese bronze castings; silicon bronze castings; tin bronze castings;
          nickel aluminum bronze castings; copper-nickel castings; beryllium copper castings; gunmetal castings;
          lead-free brass castings; high-conductivity copper castings; centrifugal bronze castings;
          continuous cast bronze; bronze sand castings; bronze investment castings; cast bronze bushings;
          bronze wear plates; bronze propeller castings; bronze impeller castings; brass valve body castings;
          bronze art casting; bell foundries; phosphor bronze castings; leaded bronze castings; cast bronze plaques;
          cast copper tuyeres; copper cooling staves; bronze gear blanks; cored bronze bars
      - code: 3369
        title: Nonferrous Foundries, Except Aluminum and Copper
        type: manufacturing
        naics: [331529]
        terms: >-
          titanium castings; magnesium castings; nickel alloy castings; superalloy castings; cobalt alloy castings;
          zinc castings; lead castings; nonferrous foundries; titanium investment castings; magnesium sand castings;
          single crystal castings; directionally solidified castings; turbine airfoil castings;
          cobalt-chrome implant castings; zirconium castings; beryllium castings; nickel-copper alloy castings;
          zinc-aluminum gravity castings; pewter castings; white metal castings; spin casting; precious metal castings;
          cast lead counterweights; lead keels; cast lead bricks; cast zinc anodes; cast magnesium anodes;
          sacrificial anodes; lead ballast; cast lead shielding; jewelry casting services; tin castings
  - code: 339
    title: Miscellaneous Primary Metal Products
    industries:
      - code: 3398
        title: Metal Heat Treating
        type: manufacturing
        naics: [332811]
        terms: >-
          heat treating; metal hardening; annealing; commercial heat treaters; steel tempering; quenching and tempering;
          case hardening; carburizing; carbonitriding; nitriding; plasma nitriding; ferritic nitrocarburizing;
          induction hardening; flame hardening; laser hardening; vacuum heat treating; salt bath heat treating;
          stress relieving; steel normalizing; austempering; martempering; solution heat treating;
          precipitation hardening; aluminum heat treating; tool steel hardening; bright annealing; cryogenic treatment;
          boriding; hot isostatic pressing; furnace brazing; vacuum brazing; shot peening; post-weld heat treatment;
          metal thermal processing; heat treatment; gas nitriding; vacuum carburizing; through hardening; age hardening;
          spheroidize annealing; gear hardening; laser peening
      - code: 3399
        title: Primary Metal Products, Not Elsewhere Classified
        type: manufacturing
        naics: [331110, 331314, 331420, 331492, 332618, 332813, 331221]
        terms: >-
          metal powders; iron powder; aluminum powder; steel powder; stainless steel powder; copper powder;
          bronze powder; brass powder; nickel powder; cobalt powder; titanium powder; tungsten powder;
          molybdenum powder; tantalum powder; magnesium powder; tin powder; zinc powder; silver powder; gold powder;
          superalloy powders; atomized metal powders; carbonyl iron powder; sponge iron powder;
          3D printing metal powders; thermal spray powders; metal injection molding powders; metal nanopowders;
          metal flakes; aluminum flake; silver flake; aluminum paste; silver paste; metal pastes; steel balls;
          laminated steel; copper nails; brass nails; aluminum nails; brass tacks; nonferrous wire staples;
          iron recovery from slag; reduced iron powder; electrolytic copper powder; lead powder; chromium powder;
          manganese powder; niobium powder; platinum powder; palladium powder; ferroalloy powders; brazing powders;
          hardfacing powders; solder powder; solder paste; zinc flake; aluminum pigment paste; copper tacks
