code: 14
title: Mining and Quarrying of Nonmetallic Minerals, Except Fuels
groups:
  - code: 141
    title: Dimension Stone
    industries:
      - code: 1411
        title: Dimension Stone
        type: mining
        naics: [212311]
        terms: >-
          dimension stone; stone quarries; granite blocks; marble blocks; limestone blocks; sandstone blocks;
          rough slate; flagstone; bluestone; rough travertine; quartzite blocks; fieldstone; rough building stone;
          marble quarries; landscape boulders; rough stone blocks; basalt blocks; onyx blocks; gneiss blocks;
          serpentine blocks; granite quarries; slate quarries; rubble stone; ledge stone
  - code: 142
    title: Crushed and Broken Stone, Including Riprap
    industries:
      - code: 1422
        title: Crushed and Broken Limestone
        type: mining
        naics: [212312]
        terms: >-
          crushed limestone; limestone quarries; agricultural limestone; limestone aggregate; aglime; crushed dolomite;
          limestone riprap; limestone screenings; ground limestone; high-calcium limestone; flux stone; raw chalk; marl;
          cement rock; limestone; dolomite; limestone powder; limestone chips; calcite lumps; dolomitic limestone;
          coquina
      - code: 1423
        title: Crushed and Broken Granite
        type: mining
        naics: [212313]
        terms: >-
          crushed granite; granite aggregate; granite riprap; decomposed granite; granite screenings; granite chips;
          granite railroad ballast; granite road base; crushed gneiss; crushed syenite; crushed diorite; granite gravel;
          granite fines; granite quarry dust
      - code: 1429
        title: Crushed and Broken Stone, Not Elsewhere Classified
        type: mining
        naics: [212319]
        terms: >-
          crushed stone; riprap; traprock; crushed rock; crushed basalt; crushed sandstone; crushed quartzite;
          marble chips; slate chips; road base; railroad ballast; armor stone; crusher run; stone dust; gabion stone;
          crushed volcanic rock; stone aggregate; quarry stone; rock fill; crushed marble; crushed slate;
          gabbro aggregate; ganister; chip seal aggregate
  - code: 144
    title: Sand and Gravel
    industries:
      - code: 1442
        title: Construction Sand and Gravel
        type: mining
        naics: [212321]
        terms: >-
          sand and gravel; gravel; sand; construction aggregates; concrete sand; masonry sand; pea gravel; fill sand;
          washed sand; river rock; pebbles; gravel pits; bank run gravel; drainage gravel; bedding sand; river sand;
          building sand; plaster sand; play sand; paver sand; road gravel; roofing gravel; cobbles; manufactured sand;
          dredged sand
      - code: 1446
        title: Industrial Sand
        type: mining
        naics: [212322]
        terms: >-
          silica sand; industrial sand; frac sand; foundry sand; glass sand; blasting sand; filter sand; quartz sand;
          molding sand; abrasive sand; sand proppants; refractory sand; traction sand; silica flour; sandblasting sand;
          bunker sand; low-iron sand; core sand; grinding sand
  - code: 145
    title: Clay, Ceramic, and Refractory Minerals
    industries:
      - code: 1455
        title: Kaolin and Ball Clay
        type: mining
        naics: [212323]
        terms: >-
          kaolin; ball clay; china clay; crude kaolin; kaolinite; paper clay; water-washed kaolin; air-floated kaolin;
          slip clay; kaolin mines; halloysite; kaolin clay; washed china clay; kaolin lumps; ceramic-grade kaolin;
          rubber-grade clay
      - code: 1459
        title: Clay, Ceramic, and Refractory Minerals, Not Elsewhere Classified
        type: mining
        naics: [212323]
        terms: >-
          bentonite; clay; feldspar; fire clay; fuller's earth; common clay; brick clay; shale; attapulgite; sepiolite;
          magnesite; brucite; kyanite; andalusite; sillimanite; nepheline syenite; olivine; stoneware clay; hectorite;
          sodium bentonite; calcium bentonite; montmorillonite; potash feldspar; soda feldspar; refractory clay;
          flint clay; red clay; aplite; dunite; illite; pegmatite
  - code: 147
    title: Chemical and Fertilizer Mineral Mining
    industries:
      - code: 1474
        title: Potash, Soda, and Borate Minerals
        type: mining
        naics: [212390]
        terms: >-
          potash; natural soda ash; borate minerals; trona; crude borax; muriate of potash; sylvinite; langbeinite;
          polyhalite; colemanite; ulexite; natural sodium sulfate; potash mines; kernite; tincal; carnallite; kainite;
          nahcolite; natron; crude potassium salts; natural Glauber's salt
      - code: 1475
        title: Phosphate Rock
        type: mining
        naics: [212390]
        terms: >-
          phosphate rock; phosphate mining; rock phosphate; apatite; phosphorite; phosphate concentrate;
          pebble phosphate; ground phosphate rock; calcined phosphate rock; natural calcium phosphates; phosphate ore;
          soft rock phosphate; beneficiated phosphate
      - code: 1479
        title: Chemical and Fertilizer Mineral Mining, Not Elsewhere Classified
        type: mining
        naics: [212390]
        terms: >-
          rock salt; barite; fluorspar; lithium minerals; spodumene; lithium brine; lithium mining; native sulfur;
          salt mines; road salt; pyrites; celestite; guano; natural mineral pigments; ocher; umber; lepidolite;
          arsenic minerals; alunite; barytes; barite ore; fluorite; halite; Himalayan salt blocks; deicing rock salt;
          lithium ore; petalite; amblygonite; sulfur ore; brimstone; strontium ore; sienna; marcasite; bat guano
  - code: 148
    title: Nonmetallic Minerals Services, Except Fuels
    industries:
      - code: 1481
        title: Nonmetallic Minerals Services, Except Fuels
        type: service
        naics: [213115, 238910, 541360]
        terms: >-
          quarry services; quarry drilling and blasting; contract quarrying; quarry overburden stripping;
          industrial mineral exploration; aggregate test drilling; quarry dewatering; quarry development;
          salt mine shaft sinking; aggregate reserve surveys; contract rock crushing; quarry face surveys;
          diamond wire quarry sawing; contract aggregate screening
  - code: 149
    title: Miscellaneous Nonmetallic Minerals, Except Fuels
    industries:
      - code: 1499
        title: Miscellaneous Nonmetallic Minerals, Except Fuels
        type: mining
        naics: [212390, 212319]
        terms: >-
          gypsum rock; talc; natural graphite; mica; rough diamonds; rough gemstones; peat; diatomite; crude perlite;
          crude vermiculite; pumice; garnet; natural zeolite; wollastonite; soapstone; pyrophyllite; natural asphalt;
          gilsonite; emery; natural corundum; quartz crystal; jade; turquoise; raw asbestos; fill dirt; scoria;
          anhydrite; industrial minerals; bituminous limestone; gypsum; raw alabaster; selenite; flake graphite;
          amorphous graphite; muscovite; phlogopite; mica scrap; talc lumps; steatite; diatomaceous earth; peat moss;
          humus; volcanic ash; pozzolan; lava rock; tripoli; greensand; quartz lumps; rough emeralds; rough rubies;
          rough sapphires; rough opal; rough amethyst; agate; lapis lazuli; raw amber; meerschaum; ozokerite;
          chrysotile; diamond mining; gemstone mining; oilstone quarries
