code: 73
title: Business Services
groups:
  - code: 731
    title: Advertising
    industries:
      - code: 7311
        title: Advertising Agencies
        type: service
        naics: [541810]
        terms: >-
          advertising agencies; advertising campaigns; digital marketing agencies; creative agencies; advertising;
          branding agencies; social media marketing; pay-per-click advertising; search engine optimization; SEO;
          content marketing; influencer marketing; performance marketing; search engine marketing; B2B advertising;
          recruitment advertising; advertising consultants; online advertising; integrated marketing;
          marketing agencies; political advertising; video advertising campaigns
      - code: 7312
        title: Outdoor Advertising Services
        type: service
        naics: [541850]
        terms: >-
          billboard advertising; outdoor advertising; digital billboards; out-of-home advertising; billboard rental;
          poster advertising; highway billboards; wallscape advertising; street furniture advertising;
          bus shelter advertising; bench advertising; painted bulletins; bill posting; roadside advertising;
          mural advertising; digital out-of-home networks; rooftop advertising; building wrap advertising;
          hoarding advertising; street banner advertising
      - code: 7313
        title: Radio, Television, and Publishers' Advertising Representatives
        type: service
        naics: [541840]
        terms: >-
          media representatives; advertising sales representatives; publishers' representatives;
          radio advertising sales; television advertising sales; newspaper advertising sales;
          magazine advertising sales; media rep firms; ad space sales; airtime sales; podcast advertising sales;
          digital ad sales; ad networks; spot cable advertising; trade journal advertising;
          classified advertising placement; directory advertising sales; streaming ad sales;
          newsletter sponsorship sales; college newspaper advertising
      - code: 7319
        title: Advertising, Not Elsewhere Classified
        type: service
        naics: [541890, 541830, 541850, 541870, 481219]
        terms: >-
          media buying; transit advertising; flyer distribution; aerial advertising; media planning;
          programmatic ad buying; product sampling; door hanger distribution; coupon distribution; mobile billboards;
          taxi advertising; airport advertising; in-store advertising; skywriting; banner towing; cinema advertising;
          experiential marketing; street teams; display advertising services; shopping cart advertising;
          circular distribution; product placement; elevator advertising; bus advertising
  - code: 732
    title: Consumer Credit Reporting Agencies, Mercantile Reporting Agencies, and Adjustment and Collection Agencies
    industries:
      - code: 7322
        title: Adjustment and Collection Services
        type: service
        naics: [561440]
        terms: >-
          debt collection; collection agencies; commercial collections; accounts receivable recovery;
          medical debt collection; consumer collections; debt recovery; bill collectors; judgment recovery;
          first-party collections; third-party collections; international debt collection; returned check recovery;
          rent collections; student loan collections; utility bill collections; delinquent tax collection;
          early-out collections; unpaid invoice recovery; adjustment bureaus
      - code: 7323
        title: Credit Reporting Services
        type: service
        naics: [561450]
        terms: >-
          credit reports; credit bureaus; business credit reports; credit checks; credit scores; credit rating agencies;
          tenant screening; credit monitoring; mortgage credit reports; mercantile reporting; trade credit references;
          credit investigations; consumer reporting agencies; supplier credit ratings; bond ratings;
          income verification; credit risk data; international credit reports; trade payment histories;
          tri-merge credit reports
  - code: 733
    title: Mailing, Reproduction, Commercial Art and Photography, and Stenographic Services
    industries:
      - code: 7331
        title: Direct Mail Advertising Services
        type: service
        naics: [541860, 513140]
        terms: >-
          direct mail; mailing services; mailing lists; lettershops; mail houses; bulk mailing; list brokers;
          postcard marketing; envelope inserting; inkjet addressing; mailing list compilation; address list cleaning;
          email marketing services; direct marketing; catalog mailing; fundraising mail; shared mail advertising;
          saturation mailing; personalized mailers; sales lead lists; statement mailing
      - code: 7334
        title: Photocopying and Duplicating Services
        type: service
        naics: [561439, 323111]
        terms: >-
          photocopying; copy shops; blueprint printing; reprographics; color copies; document duplication;
          large format copying; legal copying; plan printing; copy centers; black and white copies;
          engineering drawing reproduction; self-service copying; course pack copying; training manual copying;
          bid set printing; copying and collating; medical record copying; managed copy rooms; trial exhibit copying
      - code: 7335
        title: Commercial Photography
        type: service
        naics: [541922, 481219]
        terms: >-
          commercial photography; product photography; advertising photography; aerial photography; drone photography;
          industrial photography; architectural photography; real estate photography; food photography;
          fashion photography; catalog photography; corporate event photography; e-commerce photography;
          construction progress photography; 360 product photography; editorial photography; jewelry photography;
          virtual tour photography; medical photography; packshots
      - code: 7336
        title: Commercial Art and Graphic Design
        type: service
        naics: [541430]
        terms: >-
          graphic design; logo design; packaging design; commercial illustration; brand identity design;
          brochure design; infographics; label design; technical illustration; commercial artists; catalog design;
          presentation design; book cover design; annual report design; page layout; medical illustration;
          poster design; icon design; vector artwork; screen printing artwork; graphic designers; product renderings
      - code: 7338
        title: Secretarial and Court Reporting Services
        type: service
        naics: [561410, 561492]
        terms: >-
          transcription services; court reporting; secretarial services; proofreading; virtual assistants;
          typing services; word processing; resume writing; copy editing; medical transcription; legal transcription;
          deposition reporting; stenographers; real-time captioning; desktop publishing; document formatting;
          meeting minutes; letter writing; audio transcription; dictation typing
  - code: 734
    title: Services to Dwellings and Other Buildings
    industries:
      - code: 7342
        title: Disinfecting and Pest Control Services
        type: service
        naics: [561710, 561720]
        terms: >-
          pest control; exterminators; termite control; fumigation; disinfection services; rodent control;
          bed bug treatment; mosquito control; bird control; cockroach control; ant control; nuisance wildlife removal;
          integrated pest management; commercial pest control; termite inspections; restroom hygiene services;
          deodorizing services; electrostatic disinfection; container fumigation; wasp nest removal; sanitizing services
      - code: 7349
        title: Building Cleaning and Maintenance Services, Not Elsewhere Classified
        type: service
        naics: [561720, 561790]
        terms: >-
          janitorial services; commercial cleaning; office cleaning; window cleaning; building maintenance;
          house cleaning; maid services; custodial services; floor stripping and waxing; air duct cleaning;
          chimney sweeps; gutter cleaning; kitchen hood cleaning; pressure washing; post-construction cleaning;
          cleanroom cleaning; hospital cleaning; factory cleaning; day porters; lighting maintenance;
          housekeeping services; move-out cleaning; data center cleaning; tile and grout cleaning; ceiling cleaning;
          blind cleaning; cleaning companies; solar panel cleaning; biohazard cleanup; school cleaning;
          dryer vent cleaning; graffiti removal
  - code: 735
    title: Miscellaneous Equipment Rental and Leasing
    industries:
      - code: 7352
        title: Medical Equipment Rental and Leasing
        type: rental
        naics: [532283, 532490]
        terms: >-
          medical equipment rental; hospital bed rental; wheelchair rental; oxygen concentrator rental;
          mobility scooter rental; ventilator rental; infusion pump rental; patient lift rental; CPAP rental;
          knee walker rental; breast pump rental; surgical laser rental; mobile MRI rental; ultrasound machine rental;
          bariatric equipment rental; patient monitor rental; medical equipment leasing;
          durable medical equipment rental; crutch rental; therapy mattress rental
      - code: 7353
        title: Heavy Construction Equipment Rental and Leasing
        type: rental
        naics: [532412, 238910, 238990]
        terms: >-
          construction equipment rental; crane rental; excavator rental; heavy equipment rental; bulldozer rental;
          backhoe rental; wheel loader rental; skid steer rental; motor grader rental; road roller rental;
          operated crane rental; tower crane rental; earthmoving equipment rental; paver rental; trencher rental;
          pile driver rental; articulated hauler rental; telehandler rental; boom truck rental; mini excavator rental;
          plant hire; construction equipment leasing
      - code: 7359
        title: Equipment Rental and Leasing, Not Elsewhere Classified
        type: rental
        naics: [532490, 532310, 532210, 532289, 532411, 532412, 532420, 562991]
        terms: >-
          equipment rental; tool rental; party rentals; forklift rental; generator rental; furniture rental;
          portable toilet rental; audiovisual equipment rental; tent rental; aircraft leasing; copier leasing;
          scissor lift rental; boom lift rental; air compressor rental; pump rental; test equipment rental;
          oilfield equipment rental; appliance rental; rent-to-own stores; table and chair rental; pallet rental;
          storage container rental; office trailer rental; temporary fence rental; chiller rental; welder rental;
          scaffolding rental; barricade rental; stage rental; piano rental; television rental; office plant rental;
          vending machine rental; industrial equipment leasing; light tower rental; dehumidifier rental;
          bounce house rental; shipping container leasing; farm equipment rental; sound system rental;
          aircraft engine leasing; floor scrubber rental; frac tank rental
  - code: 736
    title: Personnel Supply Services
    industries:
      - code: 7361
        title: Employment Agencies
        type: service
        naics: [561311, 561312, 541612]
        terms: >-
          employment agencies; recruiting; executive search; recruiters; headhunters; job placement;
          permanent placement; direct hire recruiting; IT recruiting; engineering recruiting; healthcare recruiting;
          recruitment process outsourcing; nurse registries; nanny agencies; talent acquisition; candidate sourcing;
          sales recruiting; legal recruiting; finance recruiting; international recruitment; crew placement;
          model registries; job boards
      - code: 7363
        title: Help Supply Services
        type: service
        naics: [561320, 561330]
        terms: >-
          temporary staffing; staffing agencies; temp agencies; contract labor; employee leasing;
          professional employer organizations; PEO services; IT staff augmentation; light industrial staffing;
          warehouse staffing; travel nurses; locum tenens; clerical temps; day labor; skilled trades staffing;
          event staffing; employer of record; seasonal workers; driver leasing; temp-to-hire staffing;
          hospitality staffing; contingent workforce; manpower supply; modeling services
  - code: 737
    title: Computer Programming, Data Processing, and Other Computer Related Services
    industries:
      - code: 7371
        title: Computer Programming Services
        type: service
        naics: [541511]
        terms: >-
          custom software development; computer programming; mobile app development; web development;
          software developers; software engineering; application development; web design; website development;
          iOS app development; Android app development; web application development; embedded software development;
          firmware development; API development; database development; front-end development; back-end development;
          full-stack development; e-commerce website development; software outsourcing; offshore software development;
          nearshore software development; contract programming; software testing; QA automation;
          legacy application modernization; software maintenance; AI development; machine learning development;
          chatbot development; computer vision development; natural language processing development;
          blockchain development; smart contract development; IoT software development; cloud application development;
          SaaS product development; MVP development; UX design; user interface design; Java development;
          Python development; JavaScript development; PHP development; C++ programming; COBOL programming;
          mainframe programming; PLC programming; low-code development; plugin development; software customization;
          software porting; code audits; contract game development; virtual reality development;
          augmented reality development; data engineering; DevOps engineering; CMS development;
          custom business applications; software architecture; device driver development; microservices development;
          intranet development; robotic process automation development; software houses
      - code: 7372
        title: Prepackaged Software
        type: service
        naics: [513210, 334610]
        terms: >-
          software; SaaS; software publishers; business software; ERP software; CRM software; accounting software;
          operating systems; video games; mobile apps; antivirus software; cybersecurity software; database software;
          CAD software; CAM software; payroll software; HR software; project management software;
          inventory management software; warehouse management software; supply chain software; procurement software;
          transportation management software; point of sale software; e-commerce platforms;
          marketing automation software; business intelligence software; analytics software;
          document management software; content management systems; learning management systems; educational software;
          electronic health record software; practice management software; office productivity software;
          spreadsheet software; email software; collaboration software; video conferencing software; graphics software;
          video editing software; backup software; virtualization software; developer tools; compilers; middleware;
          network monitoring software; identity management software; encryption software; help desk software;
          billing software; tax software; banking software; legal software; construction management software;
          property management software; fleet management software; maintenance management software;
          manufacturing execution software; quality management software; product lifecycle management software;
          simulation software; GIS software; AI software; speech recognition software; electronic signature software;
          scheduling software; applicant tracking systems; computer games; software as a service; enterprise software;
          software licenses; call center software; laboratory information management software;
          expense management software; compliance software; utility software
      - code: 7373
        title: Computer Integrated Systems Design
        type: service
        naics: [541512]
        terms: >-
          systems integration; computer systems design; network integration; systems integrators;
          turnkey computer systems; IT infrastructure design; network design; LAN design; WAN design;
          wireless network design; ERP implementation; CRM implementation; enterprise application integration;
          data center design; cloud architecture; cloud migration; hybrid cloud integration; server virtualization;
          storage area network design; office automation; CAD/CAM systems integration;
          computer-aided engineering systems; SCADA integration; control systems integration; IoT integration;
          point of sale integration; EDI integration; unified communications integration; VoIP integration;
          SD-WAN deployment; virtual desktop deployment; value-added resellers; healthcare IT integration;
          government IT integration; command and control systems integration; RFID integration;
          barcode system integration; warehouse systems integration; manufacturing execution system integration;
          machine vision integration; data warehouse implementation; identity management integration;
          network security architecture; high-performance computing clusters; edge computing integration;
          smart building integration; contact center integration; document imaging systems; GIS implementation;
          banking systems integration; hardware and software integration; computer systems engineering;
          enterprise architecture; private cloud deployment; hyperconverged infrastructure deployment;
          digital signage integration; laboratory informatics integration; digital twin implementation;
          private 5G integration; IT solution providers
      - code: 7374
        title: Computer Processing and Data Preparation and Processing Services
        type: service
        naics: [518210]
        terms: >-
          data processing; cloud hosting; web hosting; data entry; cloud computing; data centers; colocation;
          managed hosting; dedicated servers; virtual private servers; cloud storage; cloud backup;
          infrastructure as a service; platform as a service; application hosting; email hosting; database hosting;
          content delivery networks; GPU cloud computing; video hosting; game server hosting; file hosting;
          document scanning; document digitization; optical character recognition; data capture; data conversion;
          data cleansing; data annotation; data labeling; forms processing; survey tabulation; document indexing;
          batch processing; transaction processing; claims data processing; invoice data capture; EDI services;
          computer time-sharing; computer service bureaus; mainframe hosting; render farms; supercomputing services;
          big data processing; data analytics services; data enrichment; data deduplication; web scraping;
          e-discovery processing; test scoring; computer output microfilm; media transcoding; serverless computing;
          object storage; hosted desktops; bare metal servers; AI model hosting; cryptocurrency mining;
          geospatial data processing; catalog data processing; online data backup; DNS hosting; tape data conversion
      - code: 7375
        title: Information Retrieval Services
        type: service
        naics: [519290, 517111, 517810, 518210]
        terms: >-
          online databases; information retrieval; search engines; online information services; web portals;
          business information databases; legal research databases; financial data feeds; market data services;
          news databases; patent databases; scientific literature databases; medical information databases;
          company directories online; supplier databases; public records search; people search services;
          property data services; vehicle history reports; trade data services; import export databases;
          tender databases; commodity price data; weather data feeds; mapping data services; data as a service;
          data APIs; data brokers; contact databases; sales intelligence data; citation indexes;
          bibliographic databases; full-text databases; chemical databases; engineering standards databases;
          regulatory databases; court records databases; trademark databases; genealogy databases;
          price comparison sites; product information databases; parts databases; sports data feeds;
          flight data services; vessel tracking data; traffic data services; demographic data; economic databases;
          ESG data; sanctions screening data; drug information databases; online archives; online encyclopedias;
          content aggregators; news aggregators; review sites; real estate listing portals; online information portals;
          dial-up internet access; alternative data
      - code: 7376
        title: Computer Facilities Management Services
        type: service
        naics: [541513]
        terms: >-
          managed IT services; IT outsourcing; computer facilities management; data center management;
          managed service providers; network management; server management; IT infrastructure management;
          network operations centers; remote monitoring and management; outsourced help desk; IT service desk;
          desktop management; managed cloud services; managed network services; managed security services;
          security operations centers; managed detection and response; managed firewalls; endpoint management;
          mobile device management; patch management; systems administration; database administration;
          mainframe operations; data center operations; on-site IT management; co-managed IT; IT asset management;
          managed backup; managed storage; managed Wi-Fi; managed print services; application management services;
          cloud operations; site reliability services; server monitoring; network monitoring; computer room operations;
          remote hands services; IT operations outsourcing; end-user computing services; managed workplace services;
          email administration; user account administration; managed ERP services; managed SD-WAN; capacity management;
          IT service management; configuration management services; managed virtual desktops; job scheduling operations;
          tape library management; computer lab management; managed SIEM; cloud cost management;
          device lifecycle management; outsourced IT departments; uptime monitoring; managed container platforms
      - code: 7377
        title: Computer Rental and Leasing
        type: rental
        naics: [532420]
        terms: >-
          computer rental; laptop rental; computer leasing; IT equipment leasing; server rental;
          desktop computer rental; tablet rental; laptop leasing; server leasing; workstation rental;
          computer monitor rental; printer rental; network equipment rental; data storage leasing; mainframe leasing;
          device as a service; hardware as a service; event computer rental; training room computer rental;
          gaming PC rental; GPU server rental; document scanner rental; plotter rental; touchscreen kiosk rental;
          barcode scanner rental; point of sale rental; VR headset rental; rugged laptop rental; network switch rental;
          router rental; computer peripheral rental; badge printer rental; tape drive rental; storage array rental;
          school laptop leasing; IT equipment rental; editing workstation rental; printer leasing; tablet leasing;
          thin client leasing; wireless access point rental; registration kiosk rental; label printer rental;
          handheld computer rental; firewall appliance rental; CAD workstation leasing; desktop leasing;
          network equipment leasing; refurbished computer leasing; computer hire; payment terminal leasing;
          3D scanner rental; mobile hotspot rental; exam laptop rental; server rack rental;
          network attached storage rental; graphics tablet rental; mobile computer lab rental; point of sale leasing;
          rent-to-own computers
      - code: 7378
        title: Computer Maintenance and Repair
        type: repair
        naics: [811210, 449210]
        terms: >-
          computer repair; laptop repair; printer repair; server maintenance; computer maintenance; PC repair;
          desktop repair; tablet repair; third-party hardware maintenance; motherboard repair;
          laptop screen replacement; laptop battery replacement; keyboard replacement; hard drive replacement;
          memory upgrades; computer upgrades; computer monitor repair; plotter repair; scanner repair;
          laser printer maintenance; thermal printer repair; barcode scanner repair; point of sale terminal repair;
          network hardware maintenance; router repair; network switch repair; storage array maintenance;
          tape library repair; tape drive repair; mainframe maintenance; data center hardware maintenance;
          depot computer repair; on-site computer repair; break-fix services; computer warranty repair;
          post-warranty hardware support; computer diagnostics; computer cleaning; computer refurbishing;
          laptop liquid damage repair; computer power supply repair; graphics card repair; gaming PC repair;
          workstation repair; industrial computer repair; handheld computer repair; computer peripheral repair;
          server repair; school laptop repair; laptop hinge repair; laptop charging port repair;
          computer fan replacement; logic board repair; disk drive repair; computer terminal repair; kiosk maintenance;
          printhead replacement; SSD upgrades; hardware maintenance contracts; IT field service
      - code: 7379
        title: Computer Related Services, Not Elsewhere Classified
        type: service
        naics: [541519, 541512, 518210]
        terms: >-
          IT consulting; cybersecurity consulting; data recovery; computer consultants; IT support;
          disaster recovery services; penetration testing; computer forensics; technical support; software installation;
          computer setup; data migration; cloud consulting; digital transformation consulting; IT strategy; IT audits;
          vulnerability assessments; incident response; ransomware recovery; information security;
          network security services; security awareness testing; red team exercises; threat intelligence; virtual CISO;
          virtual CIO; SOC 2 readiness; PCI compliance assessments; ISO 27001 consulting; CMMC consulting;
          data privacy consulting; IT risk assessments; database consulting; ERP consulting; CRM consulting;
          business intelligence consulting; data science consulting; AI consulting; data governance consulting;
          software selection; software license management; IT project management; IT procurement consulting;
          requirements analysis; independent verification and validation; virus removal; data erasure;
          hard drive destruction; IT asset disposition; data center relocation; data center decommissioning;
          computer imaging and deployment; RAID recovery; tape recertification; disk conversion; email migration;
          web accessibility audits; domain name registration; digital certificates; software escrow;
          wireless site surveys; network assessments; remote computer support; application security testing;
          IT due diligence; IT services; cybersecurity
  - code: 738
    title: Miscellaneous Business Services
    industries:
      - code: 7381
        title: Detective, Guard, and Armored Car Services
        type: service
        naics: [561612, 561611, 561613]
        terms: >-
          security guards; private investigators; armored car services; security patrols; background checks;
          cash in transit; bodyguards; executive protection; event security; armed guards; unarmed guards;
          detective agencies; polygraph testing; fingerprinting services; guard dog services; covert surveillance;
          skip tracing; corporate investigations; loss prevention officers; fire watch; construction site security;
          cargo escorts; employment screening; K9 detection services; valuables transport; security companies
      - code: 7382
        title: Security Systems Services
        type: service
        naics: [561621]
        terms: >-
          alarm monitoring; security system monitoring; burglar alarm services; fire alarm monitoring;
          video surveillance monitoring; central station monitoring; home security services;
          commercial security systems; access control services; remote guarding; CCTV monitoring; alarm maintenance;
          intrusion detection monitoring; panic alarm monitoring; medical alert monitoring; video alarm verification;
          elevator phone monitoring; sprinkler monitoring; perimeter alarm monitoring; alarm companies;
          smart home security; mobile surveillance towers
      - code: 7383
        title: News Syndicates
        type: service
        naics: [516210, 711510]
        terms: >-
          news agencies; wire services; news syndicates; newswires; photo agencies; feature syndicates; press agencies;
          news feeds; syndicated columns; comic strip syndication; news photography; news video services;
          freelance journalists; news correspondents; financial newswires; sports news services; news tickers;
          news content licensing; puzzle syndication; news bureaus
      - code: 7384
        title: Photofinishing Laboratories
        type: service
        naics: [812921, 812922]
        terms: >-
          photo labs; film developing; photo printing; photofinishing; photo enlargements; one-hour photo;
          photo restoration; photo retouching; slide scanning; negative scanning; digital photo prints;
          canvas photo prints; photo books; black and white processing; color film processing; photo mounting;
          home movie transfer; metal photo prints; professional photo labs; photo digitizing
      - code: 7389
        title: Business Services, Not Elsewhere Classified
        type: service
        naics: [561990, 561499, 561910, 561920, 561422, 561421, 561431, 561439, 561491, 561591, 561599, 561790, 561440, 541410, 541420, 541490, 541930, 541990, 541340, 541350, 541370, 541199, 541870, 541890, 522320, 512240, 512290, 519290, 518210, 711310, 711320, 711410, 812990, 812320, 425120, 488490, 314999, 313310, 325998, 312230, 491110]
        terms: >-
          contract packaging; call centers; translation services; interior design; trade show services;
          document shredding; auctioneers; telemarketing; answering services; industrial design; co-packing;
          kitting and assembly; labeling services; shrink wrapping; blister packaging services; gift wrapping;
          order fulfillment; interpreters; localization services; sign language interpreting; event planning;
          convention services; meeting planners; exhibit design; trade show organizers; payment processing;
          credit card processing; merchant services; check verification; business process outsourcing;
          customer service outsourcing; lead generation; appointment setting; inventory counting; liquidation services;
          equipment appraisals; art appraisals; business brokers; notaries; process servers; bail bonds;
          repossession services; mail presorting; mailbox rental; pack and ship stores; virtual offices;
          drafting services; CAD drafting; mapmaking; aerial mapping; home inspections; building inspection services;
          pre-shipment inspection; cargo surveyors; weighing services; meter reading; fire extinguisher service;
          swimming pool cleaning; water softening services; sign painting; window dressing; product demonstrators;
          retail merchandising services; recording studios; voice-over services; background music services;
          press clipping services; media monitoring; microfilming; fundraising services; coupon processing;
          loyalty programs; speakers bureaus; literary agents; fashion design; textile design; jewelry design;
          cloth cutting; textile folding; contract embroidery; aerosol filling; solvent recovery; tobacco sheeting;
          traffic flagging; pilot car services; commercial diving; hotel reservation services; timeshare exchanges;
          convention and visitors bureaus; yacht brokers; patent brokers; sourcing agents; lien search services;
          laminating services; parts sorting and rework; drone inspections; utility locating; home staging;
          online auctions; barter exchanges
