code: 57
title: Home Furniture, Furnishings, and Equipment Stores
groups:
  - code: 571
    title: Home Furniture and Furnishings Stores
    industries:
      - code: 5712
        title: Furniture Stores
        type: retail
        naics: [449110, 337122, 337110, 337121]
        terms: >-
          furniture stores; home furniture; sofas; mattresses; couches; sectionals; sofa beds; recliners; armchairs;
          coffee tables; dining tables; dining chairs; bar stools; beds; bunk beds; adjustable beds; dressers;
          nightstands; wardrobes; bookcases; TV stands; home office desks; cribs; patio furniture; futons;
          custom furniture; custom cabinets
      - code: 5713
        title: Floor Covering Stores
        type: retail
        naics: [449121]
        terms: >-
          flooring stores; carpet; area rugs; floor coverings; oriental rugs; stair runners; carpet tiles;
          carpet remnants; carpet padding; vinyl flooring; luxury vinyl plank; laminate flooring;
          engineered hardwood flooring; linoleum; floor tile; cork flooring
      - code: 5714
        title: Drapery, Curtain, and Upholstery Stores
        type: retail
        naics: [449122, 314120, 459130]
        terms: >-
          curtains; draperies; upholstery fabric; custom drapes; window treatments; blackout curtains; sheer curtains;
          valances; curtain rods; drapery hardware; drapery fabric; slipcovers; upholstery foam; upholstery supplies
      - code: 5719
        title: Miscellaneous Homefurnishings Stores
        type: retail
        naics: [449129, 449122, 327110]
        terms: >-
          home decor; housewares; kitchenware; bedding; cookware; bakeware; kitchen knives; dinnerware; china;
          glassware; flatware; pottery; bed sheets; comforters; pillows; towels; table linens; bath accessories; lamps;
          lamp shades; mirrors; wall decor; picture frames; vases; window blinds; window shades; fireplace accessories;
          wood stoves; storage baskets; closet organizers
  - code: 572
    title: Household Appliance Stores
    industries:
      - code: 5722
        title: Household Appliance Stores
        type: retail
        naics: [449210]
        terms: >-
          appliance stores; home appliances; refrigerators; washing machines; clothes dryers; dishwashers; ranges;
          ovens; cooktops; microwave ovens; freezers; range hoods; room air conditioners; vacuum cleaners;
          robot vacuums; sewing machines; small kitchen appliances; coffee makers; air fryers; air purifiers;
          appliance parts
  - code: 573
    title: Radio, Television, Consumer Electronics, and Music Stores
    industries:
      - code: 5731
        title: Radio, Television, and Consumer Electronics Stores
        type: retail
        naics: [449210, 441330]
        terms: >-
          electronics stores; consumer electronics; televisions; home theater systems; stereo equipment; speakers;
          soundbars; headphones; wireless earbuds; turntables; radios; car audio; dash cams; home projectors;
          streaming devices; smart home devices; smartwatches; camcorders; satellite dishes; TV antennas; camera drones
      - code: 5734
        title: Computer and Computer Software Stores
        type: retail
        naics: [449210]
        terms: >-
          computer stores; laptops; computer software; desktop computers; gaming PCs; tablets; computer monitors;
          printers; keyboards; computer mice; computer parts; graphics cards; external hard drives; USB flash drives;
          Wi-Fi routers; computer accessories; PC games; refurbished laptops
      - code: 5735
        title: Record and Prerecorded Tape Stores
        type: retail
        naics: [449210]
        terms: >-
          record stores; vinyl records; music CDs; DVDs; Blu-ray discs; cassette tapes; LP albums; recorded music;
          music box sets; movies on disc; videotapes; import records
      - code: 5736
        title: Musical Instrument Stores
        type: retail
        naics: [459140]
        terms: >-
          musical instruments; music stores; guitars; pianos; digital pianos; synthesizers; organs; drums; violins;
          brass instruments; woodwind instruments; ukuleles; school band instruments; guitar amplifiers; effects pedals;
          guitar strings; DJ equipment; sheet music
