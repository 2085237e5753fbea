code: 75
title: Automotive Repair, Services, and Parking
groups:
  - code: 751
    title: Automotive Rental and Leasing, Without Drivers
    industries:
      - code: 7513
        title: Truck Rental and Leasing, Without Drivers
        type: rental
        naics: [532120]
        terms: >-
          truck rental; truck leasing; moving truck rental; box truck rental; semi truck leasing; cargo van rental;
          refrigerated truck rental; flatbed truck rental; pickup truck rental; full-service truck leasing;
          dump truck rental; bucket truck rental; day cab rental; sleeper tractor leasing; yard truck rental;
          commercial fleet leasing; one-way truck rental; liftgate truck rental; water truck rental;
          electric truck leasing
      - code: 7514
        title: Passenger Car Rental
        type: rental
        naics: [532111]
        terms: >-
          car rental; rental cars; airport car rental; passenger van rental; SUV rental; luxury car rental; car sharing;
          minivan rental; corporate car rental; car hire; one-way car rental; insurance replacement rentals;
          electric car rental; wheelchair van rental; hearse rental; self-drive limousine rental
      - code: 7515
        title: Passenger Car Leasing
        type: rental
        naics: [532112]
        terms: >-
          car leasing; auto leasing; company car leasing; fleet car leasing; vehicle leasing; long-term car rental;
          SUV leasing; electric car leasing; passenger van leasing; car subscriptions; executive car leasing;
          contract hire; operating car leases
      - code: 7519
        title: Utility Trailer and Recreational Vehicle Rental
        type: rental
        naics: [532120]
        terms: >-
          trailer rental; RV rental; utility trailer rental; motorhome rental; camper van rental; travel trailer rental;
          cargo trailer rental; car hauler rental; dump trailer rental; pop-up camper rental; horse trailer rental;
          tow dolly rental; semi-trailer rental; refrigerated trailer rental; flatbed trailer rental; trailer leasing
  - code: 752
    title: Automobile Parking
    industries:
      - code: 7521
        title: Automobile Parking
        type: service
        naics: [812930]
        terms: >-
          parking garages; parking lots; airport parking; parking management; monthly parking; event parking;
          parking operators; hourly parking; long-term parking; truck parking; park and ride lots; tow-in parking lots;
          car parks; reserved parking
  - code: 753
    title: Automotive Repair Shops
    industries:
      - code: 7532
        title: Top, Body, and Upholstery Repair Shops and Paint Shops
        type: repair
        naics: [811121]
        terms: >-
          auto body repair; collision repair; auto painting; body shops; dent repair; paintless dent removal;
          bumper repair; auto upholstery repair; convertible top repair; hail damage repair; frame straightening;
          classic car restoration; truck body repair; fleet painting; scratch repair; van conversions; headliner repair;
          car seat reupholstery; auto rust repair; truck lettering; panel beating
      - code: 7533
        title: Automotive Exhaust System Repair Shops
        type: repair
        naics: [811114]
        terms: >-
          muffler repair; exhaust repair; muffler shops; catalytic converter replacement; custom exhaust installation;
          exhaust leak repair; tailpipe replacement; exhaust manifold repair; exhaust pipe bending;
          diesel particulate filter cleaning; muffler replacement; resonator replacement; exhaust flex pipe repair;
          truck exhaust repair; exhaust welding; exhaust header installation; exhaust gasket replacement;
          oxygen sensor replacement; diesel aftertreatment repair; catalytic converter shield installation
      - code: 7534
        title: Tire Retreading and Repair Shops
        type: repair
        naics: [326212, 811198]
        terms: >-
          tire retreading; tire repair; flat tire repair; truck tire retreading; tire recapping; mobile tire repair;
          tire vulcanizing; retread tires; off-road tire repair; aircraft tire retreading; tire patching;
          tire section repair; precure retreading; mold cure retreading; tire regrooving; tire studding;
          farm tire repair; tire foam filling; tire casing inspection; puncture repair
      - code: 7536
        title: Automotive Glass Replacement Shops
        type: repair
        naics: [811122]
        terms: >-
          windshield replacement; auto glass repair; windshield repair; mobile auto glass; rock chip repair;
          car window replacement; rear window replacement; truck windshield replacement; sunroof glass replacement;
          RV glass replacement; bus glass replacement; windshield camera calibration; windshield crack repair;
          side mirror glass replacement; heavy equipment glass replacement; fleet glass service; windshield resealing;
          quarter glass replacement; auto glass installation; windscreen repair
      - code: 7537
        title: Automotive Transmission Repair Shops
        type: repair
        naics: [811114]
        terms: >-
          transmission repair; transmission rebuilding; transmission shops; automatic transmission repair;
          manual transmission repair; clutch replacement; transmission replacement; CVT repair;
          transmission fluid service; torque converter replacement; transfer case repair; differential repair;
          truck transmission repair; transmission diagnostics; drivetrain repair; valve body repair; transaxle repair;
          dual-clutch transmission repair; transmission leak repair; car gearbox repair
      - code: 7538
        title: General Automotive Repair Shops
        type: repair
        naics: [811111]
        terms: >-
          auto repair; car repair; truck repair; auto mechanics; engine repair; diesel truck repair; fleet maintenance;
          car servicing; mobile mechanics; engine diagnostics; engine replacement; timing belt replacement;
          head gasket repair; scheduled vehicle maintenance; hybrid vehicle repair; electric vehicle repair; bus repair;
          foreign car repair; repair garages; engine overhauls; van repair; heavy truck maintenance
      - code: 7539
        title: Automotive Repair Shops, Not Elsewhere Classified
        type: repair
        naics: [811114, 811198]
        terms: >-
          brake repair; wheel alignment; auto electrical repair; radiator repair; auto air conditioning repair;
          suspension repair; shock and strut replacement; steering repair; alternator repair; starter repair;
          fuel injection service; carburetor repair; leaf spring repair; axle repair; trailer repair; driveshaft repair;
          wheel balancing; engine tune-ups; air brake repair; fuel tank repair; turbocharger repair; alloy wheel repair;
          propane vehicle conversions; automotive machine shops; EV battery repair
  - code: 754
    title: Automotive Services, Except Repair
    industries:
      - code: 7542
        title: Carwashes
        type: service
        naics: [811192]
        terms: >-
          car washes; auto detailing; truck washes; fleet washing; mobile detailing; self-service car washes;
          automatic car washes; hand car washes; car waxing; car interior cleaning; bus washing; car polishing;
          automotive ceramic coating; trailer washouts; RV detailing
      - code: 7549
        title: Automotive Services, Except Repair and Carwashes
        type: service
        naics: [811198, 811191, 488410, 811122]
        terms: >-
          towing; oil changes; roadside assistance; vehicle inspections; emissions testing; auto window tinting;
          heavy-duty towing; wrecker services; quick lube; vehicle rustproofing; undercoating; smog checks;
          vehicle recovery; jump starts; vehicle wraps; paint protection film installation; spray-on bed liners;
          flatbed towing; pre-purchase car inspections; DOT inspections; do-it-yourself garages;
          trailer hitch installation
