code: 87
title: Engineering, Accounting, Research, Management, and Related Services
groups:
  - code: 871
    title: Engineering, Architectural, and Surveying Services
    industries:
      - code: 8711
        title: Engineering Services
        type: service
        naics: [541330]
        terms: >-
          engineering services; civil engineering; mechanical engineering; electrical engineering;
          structural engineering; consulting engineers; engineering design; MEP engineering; geotechnical engineering;
          environmental engineering; chemical engineering; process engineering; industrial engineering;
          manufacturing engineering; aerospace engineering; automotive engineering; marine engineering;
          naval architecture; petroleum engineering; mining engineering; nuclear engineering;
          transportation engineering; traffic engineering; highway design; bridge design; railway engineering;
          airport engineering; water resources engineering; wastewater engineering; stormwater design; site engineering;
          coastal engineering; dam engineering; tunnel engineering; foundation design; seismic engineering;
          facade engineering; fire protection engineering; acoustical engineering; HVAC design; plumbing design;
          power systems engineering; substation design; transmission line design; arc flash studies; solar engineering;
          wind farm engineering; battery storage engineering; pipeline engineering; piping design; pipe stress analysis;
          pressure vessel design; plant engineering; offshore engineering; front-end engineering design;
          controls engineering; automation engineering; instrumentation engineering; robotics engineering;
          machine design; tool design; mold design; product engineering; electronics design; PCB design; FPGA design;
          integrated circuit design; RF engineering; telecommunications engineering; optical engineering;
          biomedical engineering; medical device engineering; materials engineering; corrosion engineering;
          welding engineering; reliability engineering; systems engineering; finite element analysis;
          computational fluid dynamics; thermal analysis; reverse engineering; design for manufacturability;
          value engineering; forensic engineering; building commissioning; owner's engineer services;
          agricultural engineering; packaging engineering; defense engineering; steel detailing; engineering firms
      - code: 8712
        title: Architectural Services
        type: service
        naics: [541310]
        terms: >-
          architects; architectural design; architecture firms; building design; commercial architecture;
          residential architecture; industrial building design; healthcare architecture; school design; hotel design;
          retail store design; sustainable building design; historic preservation architecture; interior architecture;
          construction documents; building information modeling; architectural renderings; space planning; house plans;
          permit drawings; adaptive reuse design; laboratory design; architectural engineering
      - code: 8713
        title: Surveying Services
        type: service
        naics: [541370, 541360]
        terms: >-
          land surveying; surveyors; boundary surveys; topographic surveys; construction staking; ALTA surveys;
          aerial surveying; drone surveying; LiDAR surveys; hydrographic surveys; photogrammetry; 3D laser scanning;
          as-built surveys; geodetic surveys; subdivision platting; elevation certificates; GPS surveys;
          right-of-way surveys; bathymetric surveys; cadastral surveys; stockpile volume surveys; mine surveying
  - code: 872
    title: Accounting, Auditing, and Bookkeeping Services
    industries:
      - code: 8721
        title: Accounting, Auditing, and Bookkeeping Services
        type: service
        naics: [541211, 541219, 541214]
        terms: >-
          accounting services; bookkeeping; payroll services; auditing; certified public accountants; CPA firms;
          accountants; financial statement audits; tax accounting; medical billing; forensic accounting;
          outsourced accounting; internal audit; accounts payable outsourcing; billing services; fractional CFO;
          cost accounting; financial reporting; payroll tax filing; corporate tax planning; sales tax compliance;
          revenue cycle management; benefit plan audits; bank reconciliation; controller services; SOC audits
  - code: 873
    title: Research, Development, and Testing Services
    industries:
      - code: 8731
        title: Commercial Physical and Biological Research
        type: service
        naics: [541715, 541714, 541713]
        terms: >-
          contract research; research and development; contract research organizations; biotechnology research;
          clinical trials; drug discovery; preclinical research; materials research; chemical research;
          nanotechnology research; agricultural research; formulation development; food product development;
          genomics services; DNA sequencing; assay development; cell line development; antibody discovery;
          gene therapy research; vaccine research; medicinal chemistry; bioinformatics; battery research;
          energy research; semiconductor research; engineering research; AI research; quantum computing research;
          pilot plant studies; R&D laboratories; crop field trials; bioprocess development
      - code: 8732
        title: Commercial Economic, Sociological, and Educational Research
        type: service
        naics: [541910, 541720]
        terms: >-
          market research; opinion polling; consumer surveys; focus groups; economic research; competitive intelligence;
          customer satisfaction surveys; industry analysis; consumer insights; brand tracking; audience measurement;
          online research panels; mystery shopping; usability research; social research; educational research;
          demographic research; economic forecasting; concept testing; pricing research; survey fieldwork;
          market sizing; business research
      - code: 8733
        title: Noncommercial Research Organizations
        type: service
        naics: [541715, 541720, 541714, 541713]
        terms: >-
          research institutes; think tanks; nonprofit research; medical research institutes; policy research;
          scientific research foundations; national laboratories; cancer research centers; basic research;
          social science institutes; archaeological expeditions; oceanographic institutes; astronomical observatories;
          public health research; climate research; biomedical research; economic policy institutes;
          humanities research; research consortia; biological field stations
      - code: 8734
        title: Testing Laboratories
        type: service
        naics: [541380, 541940]
        terms: >-
          testing laboratories; materials testing; calibration services; nondestructive testing; product testing;
          environmental testing; food testing; chemical analysis; water testing; soil testing; metallurgical testing;
          EMC testing; product safety certification; microbiological testing; failure analysis; vibration testing;
          tensile testing; fatigue testing; ultrasonic testing; industrial radiography; dimensional inspection;
          CMM inspection; assaying; oil analysis; concrete testing; fire testing; package testing; textile testing;
          pharmaceutical testing; stability testing; biocompatibility testing; salt spray testing; asbestos testing;
          stack emissions testing; hydrostatic testing; automotive testing; battery testing; seed testing;
          forensic laboratories; radiation dosimetry; cannabis testing; RoHS testing; veterinary testing laboratories;
          analytical laboratories; metrology laboratories
  - code: 874
    title: Management and Public Relations Services
    industries:
      - code: 8741
        title: Management Services
        type: service
        naics: [561110, 236220, 236210, 236116, 236115, 236118, 237110, 237120, 237130, 237310, 237990]
        terms: >-
          management services; construction management; business management; office administration; hotel management;
          project management; hospital management; medical practice management; association management;
          restaurant management; program management; administrative services; back-office management;
          owner's representatives; interim management; dental support organizations; management services organizations;
          golf course management; shared services; contract management; school management; capital project controls;
          management companies
      - code: 8742
        title: Management Consulting Services
        type: service
        naics: [541611, 541612, 541613, 541614, 561312]
        terms: >-
          management consulting; strategy consulting; marketing consulting; human resources consulting;
          supply chain consulting; operations consulting; logistics consulting; business process improvement;
          lean manufacturing consulting; Six Sigma consulting; change management; organizational design;
          procurement consulting; strategic sourcing; cost reduction consulting; financial management consulting;
          turnaround consulting; restructuring advisory; merger integration; commercial due diligence;
          business planning; strategic planning; growth strategy; market entry consulting; pricing strategy;
          sales consulting; brand strategy; customer experience consulting; go-to-market strategy;
          new product consulting; franchise consulting; retail consulting; healthcare consulting;
          hospitality consulting; restaurant consulting; banking consulting; manufacturing consulting;
          nonprofit consulting; public sector consulting; small business consulting; startup advisory;
          compensation consulting; employee benefits consulting; labor relations consulting; executive compensation;
          succession planning; workforce planning; employee engagement; diversity consulting; outplacement;
          HR outsourcing; performance management; quality management consulting; ISO 9001 consulting;
          risk management consulting; compliance consulting; business continuity planning;
          corporate governance consulting; site selection; inventory optimization; warehouse design consulting;
          distribution network design; transportation consulting; freight cost consulting; demand planning;
          plant layout consulting; time and motion studies; productivity improvement; benchmarking;
          records management consulting; outsourcing advisory; export consulting; government contracting consulting;
          innovation consulting; business transformation; management consultants; supplier development;
          merchandising consulting
      - code: 8743
        title: Public Relations Services
        type: service
        naics: [541820]
        terms: >-
          public relations; PR agencies; media relations; lobbying; crisis communications; corporate communications;
          government relations; public affairs; investor relations; press release services; publicists;
          reputation management; media training; product publicity; internal communications; community relations;
          political consulting; speechwriting; analyst relations; lobbyists; digital PR
      - code: 8744
        title: Facilities Support Management Services
        type: service
        naics: [561210]
        terms: >-
          facilities management; facilities support services; base operations support; integrated facility services;
          private prisons; government facility operations; operations and maintenance contracts;
          military base maintenance; remote site services; campus facilities management;
          correctional facility management; detention center operations; site support services; mailroom management;
          workplace services; hospital facilities management; range operations support; camp management;
          launch site support; facility operations staffing
      - code: 8748
        title: Business Consulting Services, Not Elsewhere Classified
        type: service
        naics: [541618, 541690, 541620, 541320, 611710]
        terms: >-
          business consulting; environmental consulting; safety consulting; energy consulting;
          telecommunications consulting; economic consulting; agricultural consulting; urban planning;
          educational consulting; sustainability consulting; ESG consulting; carbon accounting; life cycle assessments;
          environmental site assessments; environmental impact assessments; environmental permitting;
          air quality consulting; wetland delineation; ecological surveys; remediation consulting;
          waste reduction consulting; water management consulting; industrial hygiene; OSHA compliance;
          process safety consulting; ergonomics consulting; hazardous materials consulting;
          indoor air quality assessments; asbestos consulting; energy audits; energy procurement consulting;
          renewable energy consulting; utility bill auditing; green building consulting; telecom expense management;
          radio frequency consulting; spectrum consulting; broadband planning; land use planning; city planning;
          zoning consulting; transportation planning; traffic consultants; economic development consulting;
          economic impact studies; feasibility studies; security consulting; emergency preparedness consulting;
          food safety consulting; HACCP consulting; regulatory affairs consulting; FDA compliance consulting;
          GMP consulting; validation consulting; trade compliance consulting; management system certification;
          supplier audits; social compliance audits; test development; employee assessment testing; educational testing;
          program evaluation; grant consulting; litigation consulting; expert witnesses; aviation consulting;
          maritime consulting; lighting consulting; audiovisual consulting; building code consulting;
          accessibility consulting; construction claims consulting; cultural resource consulting; agronomy consulting;
          international development consulting; technology transfer consulting; systems analysis consulting
