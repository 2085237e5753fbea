code: 10
title: Metal Mining
groups:
  - code: 101
    title: Iron Ores
    industries:
      - code: 1011
        title: Iron Ores
        type: mining
        naics: [212210]
        terms: >-
          iron ore; iron ore pellets; iron ore concentrate; iron mines; taconite; hematite; magnetite; iron ore fines;
          lump iron ore; sinter feed; limonite; direct reduction pellets; iron sands; iron ore mining; pellet feed;
          direct shipping ore; siderite; goethite; iron ore beneficiation; dense media magnetite
  - code: 102
    title: Copper Ores
    industries:
      - code: 1021
        title: Copper Ores
        type: mining
        naics: [212230]
        terms: >-
          copper ore; copper concentrate; copper mines; chalcopyrite; chalcocite; bornite; copper oxide ore;
          copper sulfide ore; copper heap leaching; copper precipitates; cuprite; copper mining; malachite ore;
          covellite; copper-gold concentrate; copper ore flotation
  - code: 103
    title: Lead and Zinc Ores
    industries:
      - code: 1031
        title: Lead and Zinc Ores
        type: mining
        naics: [212230]
        terms: >-
          zinc ore; lead ore; zinc concentrate; lead concentrate; zinc mines; lead mines; galena; sphalerite;
          lead-zinc ore; cerussite; smithsonite; zinc blende; zincite; willemite; calamine ore; anglesite
  - code: 104
    title: Gold and Silver Ores
    industries:
      - code: 1041
        title: Gold Ores
        type: mining
        naics: [212220]
        terms: >-
          gold mining; gold ore; gold concentrate; gold dore bars; gold mines; placer gold; lode gold; alluvial gold;
          gold nuggets; gold heap leaching; gold dredging; gold dust; raw gold; gold-bearing quartz; gold tailings;
          gold ore milling
      - code: 1044
        title: Silver Ores
        type: mining
        naics: [212220]
        terms: >-
          silver mining; silver ore; silver concentrate; silver mines; silver dore bars; native silver; argentite;
          silver precipitates; silver ore milling; silver-bearing tailings; acanthite; silver-lead ore;
          silver heap leaching
  - code: 106
    title: Ferroalloy Ores, Except Vanadium
    industries:
      - code: 1061
        title: Ferroalloy Ores, Except Vanadium
        type: mining
        naics: [212290, 212230]
        terms: >-
          nickel ore; manganese ore; molybdenum concentrate; chromite; cobalt ore; tungsten ore; chrome ore;
          nickel concentrate; nickel laterite; cobalt concentrate; molybdenite; wolframite; scheelite; tantalum ore;
          niobium ore; coltan; ferroalloy ores; chromite sand; chrome concentrate; tungsten concentrate;
          manganese concentrate; tantalite; columbite; pyrochlore; pyrolusite; pentlandite; molybdenum ore;
          nickel mining; cobalt mining
  - code: 108
    title: Metal Mining Services
    industries:
      - code: 1081
        title: Metal Mining Services
        type: service
        naics: [213114, 238910, 541360]
        terms: >-
          mineral exploration; contract metal mining; exploration drilling; diamond core drilling;
          reverse circulation drilling; metal mine development; shaft sinking; raise boring;
          metal mine overburden removal; metal mine dewatering; ore prospecting; ore body geophysical surveys;
          underground mining contractors; metal mine blasting; grade control drilling; metal mine tunneling;
          ore sampling; mine backfilling
  - code: 109
    title: Miscellaneous Metal Ores
    industries:
      - code: 1094
        title: Uranium-Radium-Vanadium Ores
        type: mining
        naics: [212290]
        terms: >-
          uranium ore; yellowcake; vanadium ore; uranium mining; uranium concentrate; in-situ uranium recovery;
          uranium milling; pitchblende; carnotite; radium ore; vanadium concentrate; uranium mines; uraninite; U3O8
      - code: 1099
        title: Miscellaneous Metal Ores, Not Elsewhere Classified
        type: mining
        naics: [212290]
        terms: >-
          bauxite; rare earth ores; titanium ore; tin ore; aluminum ore; ilmenite; rutile; zircon sand;
          heavy mineral sands; monazite; bastnaesite; rare earth concentrate; cassiterite; platinum ore; palladium ore;
          platinum group metal concentrates; antimony ore; beryllium ore; mercury ore; cinnabar; thorium ore;
          zirconium ore; metal ores; tin concentrate; antimony concentrate; stibnite; bismuth ore; beryl ore; leucoxene;
          xenotime; baddeleyite; bauxite mines; rare earth mining; platinum mining; iridium ore
