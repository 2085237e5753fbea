code: 48
title: Communications
groups:
  - code: 481
    title: Telephone Communications
    industries:
      - code: 4812
        title: Radiotelephone Communications
        type: communications
        naics: [517112, 517121, 517122]
        terms: >-
          wireless carriers; cell phone service; mobile data plans; cellular networks; mobile network operators;
          5G service; prepaid wireless; business wireless plans; mobile virtual network operators; wireless resellers;
          wireless service agents; mobile broadband; fixed wireless internet; IoT connectivity; eSIM plans;
          international roaming; private LTE networks; push-to-talk service; paging services; two-way radio airtime;
          text messaging service
      - code: 4813
        title: Telephone Communications, Except Radiotelephone
        type: communications
        naics: [517111, 517121, 517122]
        terms: >-
          telephone service; internet service providers; telecommunications carriers; VoIP service;
          business phone service; landline service; local exchange carriers; long-distance service;
          international calling; toll-free numbers; SIP trunking; hosted PBX; unified communications;
          broadband internet; fiber internet; DSL internet; dial-up internet; dedicated internet access; leased lines;
          carrier Ethernet; MPLS networks; managed SD-WAN; dark fiber; wavelength services; IP transit;
          submarine cable capacity; wholesale voice termination; prepaid calling cards; telecom resellers;
          telecom agents
  - code: 482
    title: Telegraph and Other Message Communications
    industries:
      - code: 4822
        title: Telegraph and Other Message Communications
        type: communications
        naics: [517111]
        terms: >-
          message transmission services; fax services; telegrams; online fax; fax broadcasting; telex service;
          teletype service; cablegrams; telegraph service; radiotelegraph service; email services;
          secure messaging services; bulk SMS; SMS gateways; EDI networks
  - code: 483
    title: Radio and Television Broadcasting Stations
    industries:
      - code: 4832
        title: Radio Broadcasting Stations
        type: communications
        naics: [516110, 516210]
        terms: >-
          radio stations; radio broadcasting; radio networks; FM radio; AM radio; talk radio; news radio; sports radio;
          music radio; public radio; community radio; college radio; religious radio; Spanish-language radio;
          shortwave broadcasting; satellite radio; internet radio; radio airtime
      - code: 4833
        title: Television Broadcasting Stations
        type: communications
        naics: [516120, 516210]
        terms: >-
          television stations; television broadcasting; broadcast TV networks; local TV stations; network affiliates;
          independent TV stations; public television; educational television; religious television;
          Spanish-language television; low-power TV stations; over-the-air television; local TV news; TV airtime
  - code: 484
    title: Cable and Other Pay Television Services
    industries:
      - code: 4841
        title: Cable and Other Pay Television Services
        type: communications
        naics: [517111, 516210]
        terms: >-
          cable television; satellite television; video streaming services; pay TV; cable operators; cable networks;
          IPTV service; live TV streaming; video on demand; pay-per-view; premium movie channels;
          regional sports networks; subscription television; cable internet; hotel TV service; bulk TV service;
          closed-circuit television service; master antenna TV service
  - code: 489
    title: Communications Services, Not Elsewhere Classified
    industries:
      - code: 4899
        title: Communications Services, Not Elsewhere Classified
        type: communications
        naics: [517410, 517810, 485310, 517112, 812990]
        terms: >-
          satellite communications; satellite internet; teleport services; VSAT services; satellite phone service;
          satellite transponder leasing; satellite uplink services; satellite earth stations; ground station services;
          satellite tracking; telemetry services; satellite IoT service; maritime communications;
          in-flight connectivity; radar station operation; missile tracking stations; microwave relay services;
          broadcast signal distribution; radio dispatch services; taxi dispatch services; specialized mobile radio;
          cell tower operators; managed Wi-Fi; internet exchange points; pay phone operators
