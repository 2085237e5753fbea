code: 76
title: Miscellaneous Repair Services
groups:
  - code: 762
    title: Electrical Repair Shops
    industries:
      - code: 7622
        title: Radio and Television Repair Shops
        type: repair
        naics: [811210, 238290, 449210]
        terms: >-
          TV repair; stereo repair; radio repair; consumer electronics repair; audio equipment repair;
          two-way radio repair; amplifier repair; speaker repair; home theater repair; projector repair;
          car stereo repair; camcorder repair; turntable repair; DVD player repair; game console repair;
          public address system repair; intercom repair; TV antenna installation; marine radio repair;
          aircraft radio repair; video equipment repair
      - code: 7623
        title: Refrigeration and Air-Conditioning Service and Repair Shops
        type: repair
        naics: [811310, 811412, 449210]
        terms: >-
          refrigeration repair; air conditioner repair; commercial refrigeration service; refrigerator repair;
          walk-in cooler repair; freezer repair; ice machine repair; chiller repair; refrigeration compressor repair;
          reefer unit repair; display case refrigeration repair; window air conditioner repair; refrigerant recovery;
          refrigerant leak repair; ammonia refrigeration service; cold room maintenance; wine cooler repair;
          laboratory freezer repair; beverage cooler repair; reefer container repair; condensing unit repair;
          AC repair
      - code: 7629
        title: Electrical and Electronic Repair Shops, Not Elsewhere Classified
        type: repair
        naics: [811210, 811412, 811310, 449210]
        terms: >-
          appliance repair; electronics repair; cell phone repair; industrial electronics repair; circuit board repair;
          washing machine repair; dryer repair; dishwasher repair; oven repair; microwave repair; vacuum cleaner repair;
          power tool repair; variable frequency drive repair; PLC repair; servo drive repair; power supply repair;
          UPS maintenance; transformer repair; circuit breaker repair; generator repair; test equipment repair;
          electrical instrument calibration; telephone system repair; copier repair; medical electronics repair;
          hearing aid repair; lamp repair; coffee machine repair; phone screen replacement; solar inverter repair;
          EV charger repair; drone repair; switchgear maintenance; avionics repair; small appliance repair
  - code: 763
    title: Watch, Clock, and Jewelry Repair
    industries:
      - code: 7631
        title: Watch, Clock, and Jewelry Repair
        type: repair
        naics: [811490, 458310]
        terms: >-
          watch repair; jewelry repair; clock repair; ring resizing; watch battery replacement; stone resetting;
          antique clock restoration; grandfather clock repair; watch servicing; watch crystal replacement;
          necklace repair; pearl restringing; prong retipping; jewelry cleaning; watch band replacement;
          tower clock repair; pocket watch repair; jewelry restoration; watchmakers; clasp replacement
  - code: 764
    title: Reupholstery and Furniture Repair
    industries:
      - code: 7641
        title: Reupholstery and Furniture Repair
        type: repair
        naics: [811420]
        terms: >-
          furniture repair; reupholstery; furniture refinishing; upholstery shops; antique furniture restoration;
          sofa reupholstery; office furniture repair; chair caning; leather furniture repair;
          restaurant booth reupholstery; furniture stripping; cushion replacement; recliner repair; wicker repair;
          patio furniture restrapping; church pew refinishing; hotel furniture refurbishment; French polishing;
          veneer repair; theater seat reupholstery; upholsterers
  - code: 769
    title: Miscellaneous Repair Shops and Related Services
    industries:
      - code: 7692
        title: Welding Repair
        type: repair
        naics: [811310]
        terms: >-
          welding repair; mobile welding; welding shops; welding services; on-site welding; aluminum welding repair;
          cast iron repair; stainless steel welding repair; brazing repair; hardfacing; weld overlay repair;
          TIG welding repair; MIG welding repair; laser weld repair; heavy equipment welding; trailer welding;
          cracked casting repair; pipe weld repair; emergency welding; farm equipment welding;
          excavator bucket rebuilding; mold and die welding; welders
      - code: 7694
        title: Armature Rewinding Shops
        type: repair
        naics: [811310, 335312]
        terms: >-
          electric motor repair; motor rewinding; armature rewinding; stator rewinding; generator rewinding;
          coil rewinding; AC motor repair; DC motor repair; servo motor repair; electric motor rebuilding;
          traction motor repair; commutator repair; rotor rebarring; motor bearing replacement;
          vacuum pressure impregnation; high-voltage motor repair; explosion-proof motor repair; motor shops;
          lifting magnet repair; submersible motor repair; wind turbine generator repair; field coil repair
      - code: 7699
        title: Repair Shops and Related Services, Not Elsewhere Classified
        type: repair
        naics: [811310, 811490, 811210, 811411, 811412, 811430, 561622, 562991, 562998, 561790, 488390, 115210, 711510, 444230, 459110, 449129, 238220, 444140]
        terms: >-
          industrial machinery repair; hydraulic repair; pump repair; locksmiths; septic tank cleaning;
          heavy equipment repair; forklift repair; small engine repair; tool sharpening; drain cleaning;
          hydraulic cylinder repair; valve repair; air compressor repair; industrial gearbox repair; boiler repair;
          boiler cleaning; heat exchanger cleaning; tank cleaning; sewer cleaning; grease trap cleaning;
          catch basin cleaning; hydro jetting; furnace cleaning; machine tool repair; CNC machine repair;
          spindle repair; ball screw repair; conveyor repair; crane and hoist repair; turbine repair; blower repair;
          centrifuge repair; mechanical seal repair; industrial robot repair; packaging machinery repair;
          printing press repair; food processing equipment repair; restaurant equipment repair; farm equipment repair;
          tractor repair; mining equipment repair; oilfield equipment repair; elevator maintenance; dock leveler repair;
          pallet repair; shipping container repair; drum reconditioning; scale repair; gauge repair;
          precision instrument repair; microscope repair; laboratory equipment repair; medical equipment repair;
          dental equipment repair; surgical instrument repair; endoscope repair; surveying instrument repair;
          camera repair; binocular repair; lawn mower repair; chainsaw repair; snowblower repair; saw blade sharpening;
          knife sharpening; bicycle repair; e-bike repair; motorcycle repair; ATV repair; golf cart repair;
          outboard motor repair; boat engine repair; propeller repair; musical instrument repair; piano tuning;
          pipe organ repair; guitar repair; gunsmiths; sewing machine repair; typewriter repair; luggage repair;
          handbag repair; saddle repair; tent and awning repair; fitness equipment repair; ski tuning; racket stringing;
          wheelchair repair; key duplication; lock rekeying; safe opening; taxidermy; farriers; blacksmiths;
          picture framing; antique restoration; ship hull cleaning; gas appliance repair; vending machine repair;
          pneumatic tool repair; hydraulic hose repair; window blind repair; pressure washer repair;
          fuel dispenser repair; industrial maintenance
