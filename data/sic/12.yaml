code: 12
title: Coal Mining
groups:
  - code: 122
    title: Bituminous Coal and Lignite Mining
    industries:
      - code: 1221
        title: Bituminous Coal and Lignite Surface Mining
        type: mining
        naics: [212114]
        terms: >-
          coal; thermal coal; lignite; surface coal mines; bituminous coal; subbituminous coal; steam coal; brown coal;
          coal strip mining; coal preparation plants; washed coal; highwall mining; stoker coal; low-sulfur coal;
          coal mining; run-of-mine coal; lump coal; coal fines; non-coking coal; opencast coal mines; coal washing;
          leonardite; soft coal
      - code: 1222
        title: Bituminous Coal Underground Mining
        type: mining
        naics: [212115]
        terms: >-
          underground coal mines; metallurgical coal; coking coal; longwall coal mining; room-and-pillar coal mining;
          deep-mined bituminous coal; PCI coal; high-volatile coal; low-volatile coal; drift coal mines; collieries;
          semi-soft coking coal; mid-volatile coal; blacksmith coal
  - code: 123
    title: Anthracite Mining
    industries:
      - code: 1231
        title: Anthracite Mining
        type: mining
        naics: [212114, 212115]
        terms: >-
          anthracite; hard coal; anthracite mines; anthracite coal; nut coal; pea coal; rice coal; stove coal;
          buckwheat coal; anthracite fines; culm recovery; anthracite breakers; anthracite filter coal; barley coal;
          anthracite culm; washed anthracite
  - code: 124
    title: Coal Mining Services
    industries:
      - code: 1241
        title: Coal Mining Services
        type: service
        naics: [213113, 238910]
        terms: >-
          contract coal mining; coal mine services; coal exploration drilling; coal overburden removal;
          coal mine shaft sinking; coal mine tunneling; coal mine dewatering; coal mine development;
          contract auger mining; coal mine blasting; longwall moves; coal mine reclamation; coal mine roof bolting;
          coal seam degasification; coal mine sealing
