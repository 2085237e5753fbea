# Families of industries. An industry belongs to the trade with the longest prefix of its code, and has no sample
# company if there is none.
#   weight     how common its companies are, for each of the industry's terms (1 unless given)
#   optional   true where an industry may go without a company
#   hubs       regions or countries where the trade gathers; every second company is in one, or all if `hubsOnly`
#   words      names for the trade that suit each of its industries
- sic: 01; 02; 081; 083; 092
  optional: true
  weight: 0.7
  hubs: US-CA; US-IA; BR-MG; US-NE; AU-NSW; US-GA; AR-S; ES-VC
  hubsOnly: true
  words: Farms
  customers: processors; wholesalers; exporters
  certifications: GLOBALG.A.P.
  wanted: fertilizer; irrigation equipment; diesel fuel; tractors
- sic: "091"
  optional: true
  hubs: NO-46; US-AK; CA-NS; US-ME; PE-LMA
  hubsOnly: true
  words: Fisheries; Seafoods
  customers: processors; wholesalers; restaurants
  certifications: HACCP; MSC
  wanted: fishing nets; insulated boxes; diesel fuel
- sic: 071; 072; 076; 078; 085
  weight: 0.3
  hubs: US-CA; US-IA; US-OR; US-GA; CA-BC; AU-VIC; US-WI
  hubsOnly: true
  words: Land Services; Field Services
  customers: landowners; growers; estate managers
  wanted: diesel fuel; work gloves; utility trailers
- sic: 10; 12; 14
  optional: true
  weight: 0.8
  hubs: US-NV; AU-WA; CL-RM; ZA-GP; US-UT; BR-MG; US-AZ; CA-BC
  hubsOnly: true
  words: Resources; Minerals
  customers: processors; traders; industrial users
  certifications: ISO 14001; ISO 45001
  wanted: conveyor belts; drill bits; explosives; off-road tires
- sic: 108; 124; 148
  weight: 0.3
  hubs: US-NV; AU-WA; US-WV; CA-ON; ZA-GP
  hubsOnly: true
  words: Mining Services
  customers: mine operators; quarry owners
  certifications: ISO 45001
  wanted: drill bits; diesel fuel; hydraulic hoses
- sic: "13"
  weight: 0.5
  hubs: US-TX; CA-AB; US-OK; GB-SCT; US-LA; AE
  hubsOnly: true
  words: Energy; Petroleum
  customers: oil and gas operators; energy companies
  certifications: ISO 45001; ISO 14001
  wanted: drill pipe; valves; drilling mud
- sic: 15; 16; 17
  weight: 0.9
  words: Contracting; Construction
  customers: developers; property owners; public agencies; plant managers
  certifications: ISO 45001; ISO 9001
  wanted: scaffolding; power tools; work gloves; equipment rental; fasteners
- sic: "20"
  words: Foods; Food Products
  customers: grocery chains; food service distributors; food manufacturers; importers
  certifications: HACCP; ISO 22000; BRCGS; SQF; FSSC 22000
  wanted: corrugated boxes; labels; flexible packaging; cold storage; wood pallets
- sic: 2047; 2048
  words: Nutrition; Feeds
  customers: feed dealers; distributors
  certifications: HACCP; GMP+
  wanted: corn; soybean meal; multiwall paper bags
- sic: "208"
  words: Beverages
  customers: distributors; grocery chains; bars and restaurants
  certifications: HACCP; ISO 22000
  wanted: glass bottles; aluminum cans; labels; bottle caps
- sic: "21"
  weight: 0.1
  words: Tobacco
  customers: licensed wholesalers; importers
  wanted: leaf tobacco; folding cartons
- sic: "22"
  weight: 0.7
  hubs: US-NC; IN-TN; TR-16; US-GA; CN-ZJ; IT-52; US-SC
  words: Textiles; Mills
  customers: brands; converters; wholesalers
  certifications: OEKO-TEX Standard 100; ISO 9001; GRS
  wanted: dyes; polyester fiber; raw cotton; paper cores
- sic: "23"
  weight: 0.7
  hubs: VN; US-CA; TR-34; IN-TN; US-NY; CN-ZJ; PT
  words: Apparel; Garments
  customers: brands; retail chains; wholesalers
  certifications: WRAP; OEKO-TEX Standard 100; SA8000
  wanted: cotton fabric; zippers; sewing thread; buttons; woven labels
- sic: "239"
  weight: 0.7
  words: Sewn Products; Textile Products
  customers: distributors; retailers; commercial buyers
  certifications: ISO 9001
  wanted: canvas; sewing thread; webbing
- sic: "24"
  words: Wood Products; Forest Products
  customers: builders; distributors; manufacturers
  certifications: FSC; PEFC
  wanted: softwood lumber; saw blades; nails; wood adhesives
- sic: "244"
  weight: 6
  words: Wood Packaging; Wood Products
  customers: warehouses; exporters; manufacturers; growers
  certifications: ISPM 15; FSC
  wanted: pallet lumber; nails; steel strapping
- sic: "25"
  hubs: US-NC; CN-GD; US-MI; PL; VN
  words: Furnishings; Interiors
  customers: dealers; interior designers; contract buyers
  certifications: FSC; ISO 9001; GREENGUARD
  wanted: plywood; polyurethane foam; drawer slides; corrugated boxes
- sic: "26"
  words: Paper; Paper Products
  customers: converters; distributors; consumer goods makers
  certifications: FSC; ISO 9001; ISO 14001
  wanted: wood pulp; starch; printing ink; wood pallets
- sic: 265; 2671; 2673; 2674
  weight: 3.5
  words: Packaging; Container
  customers: food processors; online retailers; manufacturers; consumer brands
  certifications: FSC; ISO 9001; BRCGS Packaging
  wanted: printing ink; adhesives; cutting dies; wood pallets
- sic: "27"
  weight: 0.8
  words: Press; Graphics
  customers: businesses; agencies; schools and associations
  certifications: FSC
  wanted: printing paper; printing ink; courier services
- sic: "28"
  hubs: US-TX; DE-NW; US-NJ; IN-GJ; CN-SD; US-LA; BE
  words: Chemical; Chemicals
  customers: formulators; distributors; industrial users
  certifications: ISO 9001; ISO 14001; Responsible Care
  wanted: steel drums; solvents; tank truck transport; industrial pumps
- sic: "283"
  hubs: US-NJ; IN-MH; US-MA; CH; IE
  words: Pharma; Biosciences; Laboratories
  customers: hospitals; laboratories; drug companies
  certifications: GMP; ISO 9001
  wanted: glass vials; excipients; cleanroom garments
- sic: "284"
  words: Laboratories; Products
  customers: private label brands; distributors; retail chains
  certifications: ISO 9001; GMP
  wanted: plastic bottles; fragrances; surfactants; labels
- sic: "29"
  weight: 0.7
  hubs: US-TX; US-LA; NL-ZH; SG
  words: Petroleum Products
  customers: distributors; contractors; industrial users
  certifications: ISO 9001; ISO 14001
  wanted: steel drums; storage tanks; valves
- sic: "30"
  words: Rubber; Polymers
  customers: equipment makers; distributors
  certifications: ISO 9001; IATF 16949
  wanted: natural rubber; carbon black; molds
- sic: "302"
  words: Footwear
  customers: brands; retailers; workwear distributors
  certifications: ISO 9001
  wanted: natural rubber; molds; shoe boxes
- sic: "308"
  weight: 1.8
  words: Plastics; Polymers
  customers: manufacturers; distributors; consumer brands
  certifications: ISO 9001; ISO 14001
  wanted: polypropylene resin; color masterbatch; molds; corrugated boxes
- sic: "31"
  weight: 0.5
  hubs: IT-52; IN-TN; PT; MX-JAL; VN
  words: Leather; Leatherworks
  customers: brands; retailers; wholesalers
  certifications: Leather Working Group; ISO 9001
  wanted: hides; sewing thread; buckles
- sic: "32"
  weight: 0.8
  words: Materials; Industries
  customers: contractors; distributors; manufacturers
  certifications: ISO 9001; ISO 14001
  wanted: silica sand; refractory bricks; wood pallets; flatbed trucking
- sic: "33"
  hubs: US-PA; DE-NW; US-IN; CN-JS; US-OH; IN-GJ
  words: Metals; Metallurgical; Alloys
  customers: fabricators; equipment makers; service centers
  certifications: ISO 9001; ISO 14001; IATF 16949
  wanted: scrap metal; refractory bricks; industrial gases; ferroalloys
- sic: "34"
  weight: 1.3
  words: Metal Products; Metalworks; Manufacturing
  customers: equipment makers; contractors; industrial distributors
  certifications: ISO 9001; ISO 14001
  wanted: steel sheet; steel bars; powder coating; cutting tools; heat treating
- sic: 347; 3398
  weight: 1.6
  words: Metal Processing; Surface Technologies
  customers: machine shops; automotive suppliers; aerospace suppliers
  certifications: ISO 9001; Nadcap; IATF 16949
  wanted: industrial gases; abrasives; wastewater treatment chemicals
- sic: "348"
  weight: 0.1
  hubs: US
  hubsOnly: true
  words: Ordnance
  customers: licensed buyers
  certifications: ISO 9001
  wanted: brass strip; steel forgings
- sic: "35"
  weight: 1.2
  hubs: US-IL; DE-BW; US-WI; IT-45; US-MI; JP; TW-TXG; US-PA; CN-JS
  words: Machinery; Equipment; Engineering
  customers: industrial users; dealers; equipment makers
  certifications: ISO 9001; CE; ISO 14001
  wanted: iron castings; electric motors; ball bearings; steel plate; hydraulic cylinders
- sic: 3492; 3593; 3594
  weight: 5
  hubs: US-OH; US-OH; IT-45; US-OH; US-WI
  words: Fluid Power; Hydraulics
  customers: construction equipment makers; farm machinery builders; steel mills; machine builders
  certifications: ISO 9001; ISO 14001
  wanted: honed steel tubing; hydraulic seals; hard chrome plating; iron castings
- sic: "3599"
  weight: 3
  words: Machine; Precision; Machine Works
  customers: equipment makers; aerospace suppliers; medical device makers; maintenance departments
  certifications: ISO 9001; AS9100; ISO 13485
  wanted: aluminum bar; carbide inserts; anodizing; heat treating; cutting fluids
- sic: "357"
  weight: 0.8
  hubs: US-CA; TW; US-TX; CN-GD
  words: Systems; Technologies
  customers: resellers; system integrators; corporate buyers
  certifications: ISO 9001; RoHS; CE
  wanted: printed circuit boards; power supplies; memory chips
- sic: "36"
  words: Electric; Technologies
  customers: distributors; equipment makers; installers
  certifications: ISO 9001; UL; CE; RoHS
  wanted: copper wire; printed circuit boards; injection molded parts; connectors
- sic: 366; 367
  weight: 1.3
  hubs: US-CA; CN-GD; TW; US-MA; KR; MY-07
  words: Electronics; Technologies
  customers: equipment makers; contract manufacturers; system integrators
  certifications: ISO 9001; RoHS; ISO 14001
  wanted: solder paste; connectors; test equipment; antistatic packaging
- sic: "3674"
  weight: 2.2
  hubs: DE-SN; US-CA; DE-BY; TW-HSZ; DE-BW; US-AZ
  words: Semiconductor; Microsystems
  customers: equipment makers; automotive suppliers; system integrators
  certifications: ISO 9001; IATF 16949; RoHS
  wanted: specialty gases; photoresists; cleanroom garments; quartzware
- sic: "37"
  weight: 0.7
  words: Industries; Manufacturing
  customers: dealers; fleet operators; manufacturers
  certifications: ISO 9001; ISO 14001
  wanted: aluminum extrusions; wire harnesses; fasteners; industrial coatings
- sic: "3714"
  weight: 2
  hubs: US-MI; MX; DE-BW; CA-ON; JP-23; US-IN
  words: Automotive; Auto Components
  customers: vehicle makers; tier-one suppliers; aftermarket distributors
  certifications: IATF 16949; ISO 14001
  wanted: metal stampings; aluminum die castings; fasteners; springs
- sic: 372; 376
  weight: 0.8
  hubs: US-WA; FR-OCC; US-KS; CA-QC; US-CT; US-AL
  hubsOnly: true
  words: Aerospace
  customers: prime contractors; operators
  certifications: AS9100; Nadcap
  wanted: titanium bar; carbon fiber prepreg; precision machining
- sic: "373"
  hubs: US-FL; KR-26; NL-ZH; US-WA; NO; US-LA
  hubsOnly: true
  words: Marine
  customers: owners; fleet operators
  certifications: ISO 9001
  wanted: marine engines; steel plate; marine paint
- sic: "38"
  words: Instruments; Technologies
  customers: distributors; professional users; equipment makers
  certifications: ISO 9001; CE
  wanted: sensors; printed circuit boards; machined parts; displays
- sic: 384; 385
  hubs: US-MN; DE-BW; US-MA; IE; US-IN
  words: Medical; Medtech
  customers: hospitals; clinics; medical distributors
  certifications: ISO 13485; CE
  wanted: sterile packaging; injection molded parts; sterilization services
- sic: "39"
  weight: 0.7
  words: Products; Manufacturing
  customers: retailers; wholesalers; brands
  certifications: ISO 9001
  wanted: folding cartons; labels; freight forwarding
- sic: 42; 473; 474; 478; 4513; 4522; 4581
  words: Logistics; Transport
  customers: manufacturers; importers; distributors
  certifications: ISO 9001; ISO 14001
  wanted: diesel fuel; wood pallets; stretch film; forklifts
- sic: 4412; 4449; 4491; 4492; 4499
  weight: 0.5
  hubs: NL-ZH; US-LA; SG; DE-HH; US-WA; BE-VAN
  hubsOnly: true
  words: Marine; Maritime
  customers: shippers; vessel owners
  certifications: ISO 9001
  wanted: marine fuel; wire rope; ship repair
- sic: 4424; 4432
  weight: 0
  hubs: US-OH; US-MI
  hubsOnly: true
  words: Shipping
  customers: shippers
  wanted: marine fuel; ship repair
- sic: 481; 482; 489
  weight: 0.4
  words: Communications; Networks
  customers: businesses; carriers
  certifications: ISO 27001
  wanted: fiber optic cable; network switches
- sic: 4953; 4959
  weight: 0.8
  words: Environmental
  customers: factories; building owners; municipalities
  certifications: ISO 14001; ISO 45001
  wanted: truck tires; diesel fuel; steel drums
- sic: "50"
  weight: 1.2
  words: Supply; Distributors; Trading
  customers: dealers; trade buyers; businesses
  certifications: ISO 9001
  wanted: freight services; corrugated boxes; pallet racking; stretch film
- sic: "51"
  weight: 1.1
  words: Wholesale; Distributors; Trading
  customers: independent retailers; trade buyers; institutions
  certifications: ISO 9001
  wanted: freight services; warehousing; wood pallets; stretch film
- sic: "514"
  weight: 1.2
  words: Foods; Provisions
  customers: restaurants; grocers; caterers
  certifications: HACCP; BRCGS
  wanted: refrigerated trucking; cold storage; corrugated boxes
- sic: 521; 523; 525; 526; 553; 571; 572; 573; 5941; 5943; 598
  optional: true
  weight: 0.5
  words: Outlet; Supply
  customers: local customers
  wanted: store fixtures; shopping bags; point-of-sale systems
- sic: 615; 6351; 641
  weight: 0.5
  words: Financial; Partners
  customers: small businesses; manufacturers; exporters
  wanted: IT services; office supplies
- sic: 6512; 6531
  weight: 0.3
  words: Properties; Realty
  customers: businesses; investors
  wanted: janitorial services; roofing; landscaping
- sic: 7213; 7218; 73; 7513; 7514; 781; 811; 8243; 8999
  weight: 0.7
  words: Services; Group
  customers: small businesses; manufacturers; corporate clients; institutions
  certifications: ISO 9001
  wanted: office supplies; laptops; accounting services
- sic: "737"
  weight: 1.2
  hubs: US-CA; IN-KA; US-TX; PL; US-WA
  words: Systems; Digital; Technologies
  customers: manufacturers; distributors; mid-sized businesses
  certifications: ISO 27001; SOC 2
  wanted: laptops; recruiting services; office space
- sic: 762; 7641; 769; 7532; 7534; 7538
  weight: 0.8
  words: Repair; Service
  customers: local businesses; plant managers; fleet owners
  wanted: hand tools; replacement parts; welding supplies
- sic: "87"
  weight: 1.1
  words: Associates; Partners; Group
  customers: manufacturers; developers; public agencies; growing companies
  certifications: ISO 9001
  wanted: IT services; laptops; professional liability insurance
