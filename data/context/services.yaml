4011: >-
  rail network; route miles; track miles; carloads; locomotives; operating ratio; revenue ton-miles; trackage rights;
  main line; passenger trains; rolling stock; right of way; train operator
4013: >-
  belt railway; switchers; interchange; sidings; spur track; connecting carriers; hump yard; shunting
4111: >-
  transit agency; ridership; fares; riders; bus routes; stations; farebox; weekday boardings; rapid transit;
  metropolitan area; commuters
4119: >-
  paramedics; EMTs; chauffeurs; response times; wheelchair accessible; dispatch; patient transfers; luxury fleet;
  advanced life support
4121: >-
  medallions; metered fares; riders; drivers; dispatch; hail; booking app; trips; pickup
4131: >-
  coach operator; timetables; scheduled routes; passengers; curbside stops; express coaches; tickets; onboard restrooms
4141: >-
  group outings; minibuses; hourly hire; wedding guests; field trips; passenger capacity; uniformed drivers; around town
4142: >-
  motorcoach operator; reclining seats; multi-day trips; touring groups; team travel; luggage bays; relief drivers;
  onboard restrooms
4151: >-
  school districts; students; yellow buses; pupils; bus monitors; home to school; routing; bus contractor
4173: >-
  bus bays; departure gates; waiting room; ticket counters; coach operators; concourse; layover; platforms
4212: >-
  same-day runs; box trucks; haulers; short haul; tandem axle; job sites; metro area; day cabs; loads; dispatchers
4213: >-
  truckload carrier; tractors; trailers; owner-operators; company drivers; shippers; lanes; terminals; operating ratio;
  fuel surcharge; dry van; over the road; driver turnover; loaded miles; power units; hours of service
4214: >-
  moving crews; van line agent; household goods; storage vaults; moving day; packers; binding estimate;
  relocating families; padded vans
4215: >-
  parcels; proof of delivery; tracking number; sorting hubs; delivery drivers; doorstep; pickup points; couriers;
  packages daily; time-critical; depots
4221: >-
  bushels; silos; storage capacity; harvest; warehouse receipts; growers; aeration; bins; licensed warehouse
4222: >-
  temperature-controlled; cubic feet; pallet positions; cold chain; food producers; perishables; ammonia refrigeration;
  freezer space
4225: >-
  pallet positions; dock doors; square feet; racking; climate-controlled; month-to-month; drive-up access;
  inventory visibility; rentable
4226: >-
  barrels of capacity; vaults; chain of custody; retention schedules; bonded; offsite; terminalling; archives
4231: >-
  dock doors; motor carriers; truck yard; trailer drop; linehaul; gated lot; breakbulk; maintenance bays
4311: >-
  postal operator; letter carriers; postmaster; universal service obligation; mail volume; postcodes; sorting offices;
  delivery points
4412: >-
  shipping company; shipowner; vessels; deadweight tons; dwt; TEU; time charter; spot market; charterers; charter rates;
  newbuildings; drydocking; tankers; dry bulk carriers; containerships; voyage; liner; flagged
4424: >-
  Jones Act; cabotage; coastwise; domestic trade lanes; articulated tug barges; sailings; noncontiguous; island ports;
  vessels
4432: >-
  lakers; self-unloading vessels; locks; navigation season; iron ore pellets; winter layup; lake ports; bulk carriers
4449: >-
  inland waterways; towboats; hopper barges; tank barges; locks and dams; river system; fleeting; ton-miles
4481: >-
  ships; berths; staterooms; itineraries; ports of call; onboard revenue; guests; shore excursions; net yields; homeport
4482: >-
  crossings; sailings; foot passengers; vehicle deck; timetable; islands; catamarans; terminals
4489: >-
  captain; aboard; narrated; riverboat; departs daily; pier; passenger vessel; sunset; crew
4491: >-
  terminal operator; berths; quay cranes; throughput; TEU; longshore; vessel calls; draft; tonnage; concession
4492: >-
  bollard pull; tugs; horsepower; escort; harbor; mariners; azimuth drive; berthing
4493: >-
  boaters; slips; harbormaster; transient; shore power; haul-out; floating docks; pump-out
4499: >-
  shipowners; seafarers; port calls; pilots; salvors; classification society; crewing; vessels; offshore support;
  canal transits
4512: >-
  flag carrier; regional carrier; hubs; destinations; nonstop; load factor; available seat miles; frequent flyer;
  codeshare; alliance; fleet; narrowbody; widebody; cabin; fares; ancillary revenue; passengers; route network;
  daily flights
4513: >-
  express carrier; air hub; freighters; time-definite; air waybill; sort facility; next flight out; integrator; tracking
4522: >-
  on-demand flights; Part 135; flight hours; empty legs; air operator certificate; pilots; ACMI; offshore crew changes;
  turboprops; cabin
4581: >-
  runways; airport operator; enplanements; passenger traffic; terminals; gates; apron; hangars; general aviation;
  aeronautical revenue; ramp; repair station; airlines served
4612: >-
  midstream; barrels per day; gathering system; master limited partnership; shippers; tariffs; throughput; basin;
  takeaway capacity; pump stations; unitholders
4613: >-
  common carrier; products system; refineries; terminals; barrels; tariffs; batches; truck racks; distillates;
  midstream partnership
4619: >-
  pipeline miles; slurry; pump stations; right of way; throughput; sequestration sites; anhydrous; shippers
4724: >-
  bookings; gross bookings; travelers; itineraries; room nights; fares; destinations; global distribution system;
  honeymoon
4725: >-
  itineraries; departures; small groups; local guides; travelers; destinations; all-inclusive; escorted; holidaymakers;
  tailor-made
4729: >-
  ticketing; reservations; general sales agent; seat inventory; commuters; booking platform; carriers; ride matching
4731: >-
  asset-light; non-asset-based; shippers; carrier network; logistics provider; bills of lading; consolidation;
  door to door; loads; multimodal; trade lanes; shipment visibility; purchased transportation; incoterms
4741: >-
  lease fleet; railcar lessor; fleet utilization; full-service leases; lease renewals; covered hoppers; shippers;
  car hire
4783: >-
  ISPM 15; heat-treated; vapor barrier; fragile; mil-spec; skidding; oversized; packers; shock indicators
4785: >-
  concessionaire; tolls; motorists; traffic volume; transponders; toll plazas; lane miles; concession term;
  turnpike authority
4789: >-
  rail-served; car spots; unit trains; railcar shops; truck to rail; wheelsets; escort vehicles; launch vehicle;
  payloads
4812: >-
  subscribers; spectrum; postpaid; prepaid; ARPU; churn; 5G; LTE; roaming; cell sites; coverage; MVNO; SIM; handsets;
  net additions; base stations
4813: >-
  telecommunications company; telco; incumbent; CLEC; access lines; subscribers; fiber network; route miles;
  homes passed; fixed-line; wireline; last mile; backbone; points of presence; gigabit; ARPU; churn; interconnection;
  universal service; central offices; FTTH; voice and data; bandwidth; residential and business; rural cooperative;
  network operator; wholesale carriers
4822: >-
  messages delivered; delivery receipts; short codes; messaging gateway; telegraph lines; A2P; store and forward;
  carrier connections
4832: >-
  listeners; FM; AM; on air; call sign; format; airplay; morning show; broadcaster; station clusters; watts;
  spot advertising; hosts
4833: >-
  broadcaster; viewers; retransmission consent; newscasts; prime time; free-to-air; ratings; television households;
  political advertising; owned and operated; call sign
4841: >-
  multiple system operator; subscribers; homes passed; set-top boxes; channel lineup; affiliate fees; carriage;
  triple play; cord cutting; original programming; direct-to-home; headend; viewers
4899: >-
  satellite operator; constellation; geostationary; low earth orbit; transponders; Ka-band; Ku-band; orbital slots;
  gateways; tower sites; tenancy ratio; backhaul; remote connectivity
4911: >-
  megawatts; MW; gigawatts; kilowatt-hours; ratepayers; rate base; rate case; generating capacity; installed capacity;
  substations; transmission lines; service territory; peak demand; outages; regulated utility; utility commission;
  generation fleet; baseload; offtakers; grid; interconnection; member-owned; meters; reactors; turbines;
  decarbonization; energy mix; retail customers; load growth; project pipeline; commercial operation date; kilovolt
4922: >-
  midstream operator; interstate pipeline; compressor stations; billion cubic feet; firm transportation; dekatherms;
  shippers; gathering and processing; working gas; liquefaction trains; pipeline miles; fee-based
4923: >-
  city gate; pipeline miles; compressor stations; distribution mains; storage fields; rate base; therms; regulated
4924: >-
  gas mains; therms; meters; rate case; service territory; heating season; purchased gas adjustment; pipe replacement;
  ratepayers; weather normalization
4925: >-
  gasworks; gasification; digesters; calorific value; piped; upgrading plant; feedstock; grid injection
4931: >-
  utility holding company; regulated utility; electric customers; gas customers; rate base; service territory;
  megawatts; therms; ratepayers; utility commission; grid modernization; rate case
4932: >-
  gas customers; regulated utility; therms; rate base; service territory; mains; ratepayers; utility commission
4939: >-
  city-owned; ratepayers; utility board; meters; utility bills; service area; publicly owned; outages;
  essential services
4941: >-
  gallons per day; reservoirs; treatment plants; mains; service connections; aquifer; ratepayers; water quality report;
  rate case; watershed; wells
4952: >-
  sanitation district; lift stations; gallons per day; effluent; biosolids; collection system; overflows;
  discharge permit; interceptors
4953: >-
  transfer stations; tipping fees; collection routes; haulers; curbside; tons per day; diversion; airspace;
  municipal contracts; recyclables; leachate; circular economy; environmental services; incinerators
4959: >-
  spill response; contaminated sites; vacuum trucks; HAZWOPER; sweepers; cleanup crews; containment; plows; brownfields
4961: >-
  central plant; underground piping; connected buildings; thermal energy; ton-hours; condensate; downtown buildings;
  steam loop
4971: >-
  acre-feet; canals; water rights; laterals; headgates; irrigated acres; growers; allocations
5012: >-
  dealer-only; auction lanes; remarketing; consignors; importer; dealer network; fleet buyers; vehicles sold;
  wholesale units
5013: >-
  aftermarket; warehouse distributor; jobbers; installers; repair shops; part numbers; hard parts; makes and models;
  hotshot delivery
5014: >-
  independent tire dealers; tread patterns; fitments; distribution centers; fleet accounts; replacement market;
  daily deliveries; sizes in stock
5015: >-
  dismantler; salvage vehicles; recycled OEM; cores; end-of-life vehicles; interchange; self-service yard; total loss
5021: >-
  contract dealer; showroom; space planning; trade only; furniture retailers; importer; specifiers; workplace interiors
5023: >-
  importer; to the trade; showrooms; collections; independent retailers; flooring dealers; designers;
  housewares distributor
5031: >-
  building products distributor; two-step distribution; lumberyards; board feet; mills; reload centers; homebuilders;
  pro dealers; housing starts
5032: >-
  masonry contractors; stone yard; slab gallery; quarries; fabricators; hardscapers; boom trucks; jobsite delivery
5033: >-
  roofing contractors; rooftop delivery; exterior building products; branches; reroofing; storm demand; squares;
  distributor
5039: >-
  contractor supply; jobsite delivery; stocking distributor; takeoffs; branches; yard; glaziers; commercial builders
5043: >-
  imaging distributor; camera dealers; photo labs; authorized importer; professional photographers; photo retailers;
  minilabs; studio gear
5044: >-
  authorized dealer; managed print; cost per page; service technicians; document workflow; office technology;
  lease terms; meter reads
5045: >-
  channel partners; resellers; vendors; technology solutions provider; licensing; configuration centers;
  solutions aggregator; public sector contracts; OEM partners
5046: >-
  equipment dealer; foodservice operators; kitchen design; showroom; chain accounts; store rollouts; smallwares;
  buying group
5047: >-
  medical distributor; hospitals; clinics; practitioners; group purchasing organizations; med-surg; alternate site;
  dental practices; consumables; healthcare providers; long-term care
5048: >-
  eye care professionals; opticians; optical labs; eyewear distributor; frame collections; independent practices;
  sales reps; dispensing professionals
5049: >-
  scientific distributor; researchers; authorized dealer; laboratories; surveyors; educators; catalog;
  application specialists
5051: >-
  steel distributor; stockholder; mills; tons shipped; cut to length; slitting; first-stage processing;
  mill test reports; grades; fabricators; toll processing; metals trader
5052: >-
  commodity trader; offtake agreements; cargoes; metric tons; smelters; mines; bulk shipments; steelmakers; concentrates
5063: >-
  electrical contractors; branches; counter sales; supply house; datacomm; utilities; stocking; line card;
  project quotations
5064: >-
  appliance distributor; independent dealers; exclusive distributor; builder channel; brown goods; white goods;
  retailers; custom integrators
5065: >-
  authorized distributor; franchised lines; line card; design engineers; contract manufacturers; obsolete parts;
  bill of materials; design-in; counterfeit screening; date codes; allocation
5072: >-
  hardware distributor; independent retailers; retailer-owned cooperative; SKUs; bin stocking; fill rate; importer;
  locksmiths
5074: >-
  supply house; plumbing contractors; PVF; waterworks; showrooms; branches; counter; mechanical contractors
5075: >-
  HVAC distributor; HVAC contractors; branches; replacement market; dealer training; SEER; tonnage;
  manufacturers representative
5078: >-
  refrigeration contractors; wholesaler; supermarkets; parts counter; branches; cold chain; technicians;
  stocking distributor
5082: >-
  equipment dealer; dealership; product support; parts and service; rental fleet; territory; contractors;
  field technicians; machine population
5083: >-
  farm equipment dealer; dealership locations; growers; precision agriculture; parts and service; trade-ins;
  harvest season; implement dealer
5084: >-
  authorized distributor; machinery dealer; exclusive agent; application engineers; factory-trained; principals;
  commissioning; demo center; territory; surplus; aftermarket parts
5085: >-
  industrial distributor; MRO; vendor-managed inventory; SKUs; branches; plant maintenance; integrated supply;
  storeroom; industrial vending; line card; stocking distributor
5087: >-
  jan-san distributor; salon professionals; building service contractors; route sales; laundry owners;
  dispensing programs; funeral directors; professional-only
5088: >-
  rotables; aircraft on ground; airworthiness; traceability; teardown; used serviceable material; operators;
  exchange pool
5091: >-
  specialty retailers; team dealers; pool builders; outdoor brands; dealer network; pro shops; wholesale distributor;
  preseason orders
5092: >-
  toy distributor; hobby retailers; game stores; licensed lines; toy fair; importer; mass retailers; preorders
5093: >-
  recycler; shredders; ferrous; nonferrous; balers; tons processed; mills; peddlers; secondary raw materials; brokerage
5094: >-
  carats; sightholder; bullion dealer; retail jewelers; troy ounces; on memo; rough and polished; conflict-free; mints
5099: >-
  importer; wholesale distributor; trading company; retail accounts; container loads; product lines; resellers;
  general trading
5111: >-
  commercial printers; mills; basis weight; grades; sheeting; chain of custody; reams; mill brands
5112: >-
  office products dealer; contract stationer; next-day delivery; business accounts; resellers; catalog; breakroom;
  workplace essentials
5113: >-
  packaging distributor; foodservice disposables; jan-san; away-from-home; case quantities; stocking programs;
  redistributor; grocers
5122: >-
  drug wholesaler; independent pharmacies; health systems; generics; specialty distribution; serialization;
  controlled substances; cold chain; branded manufacturers
5131: >-
  converter; jobber; by the bolt; yardage; mills; swatches; garment makers; importer; to the trade
5136: >-
  menswear label; wholesale accounts; blanks; decorators; showroom; sourcing; licensed brands; importer
5137: >-
  fashion wholesaler; boutiques; showroom; line sheets; seasonal collections; department stores; sourcing; importer
5139: >-
  footwear distributor; pairs; shoe retailers; case packs; size runs; importer; licensed brands; sourced
5141: >-
  broadline distributor; grocery wholesaler; independent grocers; distribution centers; cases delivered;
  foodservice operators; retailer-owned; multi-temperature fleet; cash and carry; private brands
5142: >-
  frozen distributor; freezer warehouse; reefer trucks; cold chain; foodservice operators; cases; IQF; importer
5143: >-
  refrigerated routes; creameries; cheese importer; direct store delivery; milk haulers; pizzerias; dairies; code dates
5144: >-
  poultry distributor; processors; graded; cage-free; fresh and frozen; cases; packers; foodservice accounts
5145: >-
  candy distributor; convenience retailers; concessionaires; route drivers; vending operators; impulse;
  seasonal assortments; rack jobber
5146: >-
  seafood importer; fishermen; wild-caught; farm-raised; landed; purveyor; sustainably sourced; chefs; dockside
5147: >-
  purveyor; packers; portion control; primals; center of plate; protein trader; steakhouses; cold storage
5148: >-
  grower-shipper; terminal market; ripening rooms; packing house; year-round supply; repacking; growers; perishables
5149: >-
  specialty food distributor; importer; natural and organic; direct store delivery; gourmet retailers; food broker;
  bottler routes; ethnic foods; green coffee origin
5153: >-
  grain merchandiser; elevators; bushels; cash bids; basis; origination; farmer-owned cooperative; shuttle loader;
  hedging; export terminals
5154: >-
  head; consignors; order buyers; stockyards; ranchers; feedlots; weekly sale; auction ring
5159: >-
  merchant; bales; leaf dealer; growers; origination; grading; tanneries; spinners; crop year
5162: >-
  resin distributor; processors; molders; cut to size; prime and off-spec; gaylords; polymer producers; stock shapes
5169: >-
  principals; formulators; repackaging; blending; drums and totes; responsible distribution; safety data sheets;
  specialty ingredients; tank farm
5171: >-
  bulk plant; loading rack; tank farm; barrels; storage capacity; throughput; rack prices; terminal operator
5172: >-
  jobber; petroleum marketer; gallons; branded dealers; cardlock; tank wagon; bunkering; oil trader; supply contracts
5181: >-
  three-tier system; breweries; on-premise; off-premise; case equivalents; exclusive territory; kegs; merchandisers
5182: >-
  importer; portfolio of producers; estates; three-tier system; on-premise; sommeliers; nine-liter cases; negociant;
  distilleries
5191: >-
  agronomy; ag retailer; farmer-owned cooperative; crop inputs; growers; custom application; patronage; agronomists;
  feed mill
5192: >-
  titles; publishers; booksellers; libraries; book wholesaler; backlist; returns; newsstand distribution
5193: >-
  wholesale florist; stems; growers; flower auction; cold chain; garden centers; landscapers; farm direct
5194: >-
  convenience distributor; cartons; excise stamps; tobacconists; smoke shops; licensed wholesaler; importer;
  retail accounts
5198: >-
  paint jobber; body shops; color matching; sundries; painting contractors; tinting; refinish; coatings distributor
5199: >-
  importer; closeouts; imprinted; gift retailers; trading house; case lots; wholesale catalog; minimum order
5211: >-
  home improvement retailer; do-it-yourself; DIY; pro customers; builders merchant; contractors; big-box;
  jobsite delivery; remodelers
5231: >-
  color matching; tinting; color consultants; painters; swatches; decorating center; sample books; homeowners
5251: >-
  neighborhood store; locally owned; key cutting; do-it-yourself; helpful staff; aisles; co-op member; homeowners
5261: >-
  gardeners; greenhouses; growing season; horticulturists; planting advice; hardiness zone; rural lifestyle; spring
5271: >-
  model homes; single-wide; double-wide; floor plans; sales center; delivery and setup; land-home packages; homebuyers
5311: >-
  department store chain; anchor store; flagship store; comparable sales; private brands; discount retailer; softlines;
  store credit card; malls; supercenters; omnichannel
5331: >-
  discount chain; price point; extreme value; small-box; consumables; closeouts; five and dime; same-store sales;
  bargains
5399: >-
  membership fees; renewal rate; bulk packs; treasure hunt; closeout retailer; duty free; club members;
  limited assortment
5411: >-
  supermarket chain; grocer; food retailer; banners; private label; fresh departments; loyalty card; identical sales;
  shoppers; checkout; curbside pickup; weekly ad; fuel centers; store formats; convenience chain
5421: >-
  butchers; cut to order; meat counter; dry-aged; daily catch; house-made; locally raised; whole animal
5431: >-
  in season; locally grown; orchard; freshly picked; stalls; pick your own; local growers; ripe
5441: >-
  handmade; small batches; by the pound; gift boxes; old-fashioned; copper kettles; hand-dipped; sweet tooth
5451: >-
  creamery; glass bottles; farm fresh; cheese counter; scoops; affinage; local dairies; milk from farms
5461: >-
  baked fresh daily; from scratch; bakers; ovens; pastry chef; bakeshop; sourdough starter; custom orders
5499: >-
  specialty grocer; gourmet; health food; wellness; bulk bins; loose leaf; roastery; tastings; nutrition retailer
5511: >-
  dealership group; franchised dealerships; automotive retailer; new vehicle; certified pre-owned;
  finance and insurance; test drive; showroom; trade-in; service department; fixed operations; floor plan; rooftops
5521: >-
  pre-owned inventory; in-house financing; no-haggle; reconditioning; vehicle history; trade-in; retail units; car lot;
  test drive
5531: >-
  aftermarket retailer; do-it-yourself; professional installers; parts counter; hub stores; service bays;
  makes and models; commercial program
5541: >-
  forecourt; fuel retailer; pumps; gallons sold; fuel margin; travel centers; convenience stores; motorists;
  inside sales; professional drivers
5551: >-
  boat dealership; boat shows; sea trial; brokerage listings; boaters; winterization; showroom; trade-ins
5561: >-
  RV dealership; towables; floor plans; RVers; service bays; walk-through; camping lifestyle; trade-ins
5571: >-
  powersports dealership; riders; demo rides; showroom; parts and accessories; riding gear; service department;
  pre-owned
5599: >-
  dealership; authorized dealer; powersports; trailer lot; financing available; pre-owned; trade-ins; aircraft listings
5611: >-
  menswear retailer; made to measure; in-store tailoring; gentlemen; clothier; fittings; big and tall; sartorial
5621: >-
  womenswear; fashion retailer; boutique; stylists; new arrivals; specialty retailer; petite; plus size;
  comparable sales; collections
5632: >-
  intimates; bra fitting; fashion accessories; boutiques; mall-based; ear piercing; specialty retailer; fit specialists
5641: >-
  childrenswear; newborn; toddlers; tweens; parents; baby registry; back to school; specialty retailer
5651: >-
  apparel retailer; off-price retailer; fast fashion; comparable sales; outlet stores; mall-based; markdowns;
  lifestyle brand; omnichannel; high street; store fleet; men women children
5661: >-
  footwear retailer; pairs; sneaker culture; fitting; widths; name brands; mall-based; comparable sales
5699: >-
  specialty retailer; western lifestyle; fan gear; fittings; boutique; licensed merchandise; work wear; team colors
5712: >-
  home furnishings retailer; showrooms; design consultants; white-glove delivery; room settings; galleries;
  sleep experts; special financing; written sales
5713: >-
  flooring showroom; free measure; samples; installers; shop at home; hard surface; remnants; homeowners
5714: >-
  in-home consultation; made to measure; workroom; swatches; decorators; measure and install; motorized; fabric books
5719: >-
  home decor retailer; gift registry; tabletop; seasonal decor; home cooks; lighting showroom; specialty retailer;
  kitchen essentials
5722: >-
  appliance dealer; showroom; delivery and installation; haul away; scratch and dent; extended warranty;
  kitchen packages; rebates
5731: >-
  electronics retailer; big-box; protection plans; listening rooms; gadgets; electricals; price match; in-home setup
5734: >-
  computer retailer; premium reseller; custom builds; gamers; trade-ins; walk-in; tech enthusiasts; service desk
5735: >-
  independent record shop; crate digging; collectors; new releases; reissues; in-store performances; genres; pressings
5736: >-
  musicians; music retailer; lessons; band rentals; luthiers; vintage gear; piano gallery; players
5812: >-
  restaurant chain; fast casual; quick-service; menu; chef; cuisine; guests; dining room; drive-thru; franchisees;
  company-operated restaurants; same-store sales; average unit volume; average check; system-wide sales; dayparts;
  breakfast; lunch; dinner; reservations; dine-in; made to order; signature dishes; recipes; kitchen; baristas; eatery;
  food costs; contract caterer; brunch
5813: >-
  bartenders; on tap; happy hour; mixologists; live music; dance floor; DJs; nightlife; pub company; patrons;
  bottle service
5912: >-
  pharmacy chain; pharmacists; prescriptions filled; refills; front store; dispensing; third-party payers;
  immunizations; reimbursement; medication adherence; chemist
5921: >-
  tastings; off-premise; vintages; cellar; craft selection; legal drinking age; bottle selection; wine buyers
5932: >-
  resale; consignors; donated goods; pre-loved; vintage; pawn loans; authenticated; estate finds; gently used;
  provenance
5941: >-
  outfitter; outdoor retailer; athletes; anglers; hunters; cyclists; bike fitting; gear; team sports; pro shop
5942: >-
  bookseller; independent bookshop; readers; author events; titles; staff picks; signings; campus stores;
  course materials
5943: >-
  office superstore; stationer; back to school; copy center; small businesses; paper goods; pen lovers; home office
5944: >-
  bridal; gemologists; carat; authorized retailer; heirloom; timepieces; custom settings; boutiques
5945: >-
  toy retailer; hobbyists; crafters; game nights; tournaments; collectors; holiday season; modelers; play
5946: >-
  photographers; camera shop; trade-ins; used gear; photo classes; authorized dealer; videographers; darkroom
5947: >-
  tourists; every occasion; party retailer; local artisans; gift wrapping; seasonal merchandise; browse; one-of-a-kind
5948: >-
  travelers; travel goods retailer; monogramming; full-grain; boutiques; airport stores; carry-on; lifetime warranty
5949: >-
  quilters; knitters; by the yard; sewing classes; fat quarters; makers; patterns; bolts
5961: >-
  internet retailer; e-commerce company; e-tailer; pure-play; direct-to-consumer; digitally native; third-party sellers;
  gross merchandise value; GMV; active customers; average order value; fulfillment centers; free shipping; free returns;
  shopping cart; checkout; repeat purchases; customer acquisition cost; catalogs mailed; shoppers; doorstep;
  site traffic; conversion rate; auto-ship; assortment; orders shipped; shopping app
5962: >-
  vending operator; route drivers; cashless; break rooms; restocking; unattended retail; kiosks; location commissions
5963: >-
  multi-level marketing; independent distributors; compensation plan; downline; home parties; door to door;
  independent consultants; sales leaders
5983: >-
  automatic delivery; budget plans; burner service; gallons; heating season; price cap; degree days; oil tanks
5984: >-
  propane marketer; bobtails; retail gallons; tank monitoring; cylinder exchange; automatic delivery; heating season;
  rural homes
5989: >-
  cords; seasoned; kiln-dried; by the ton; stacking; stoves; coal merchant; heating season
5992: >-
  floral designers; same-day delivery; blooms; hand-tied; sympathy; anniversaries; stems; wire service
5993: >-
  walk-in humidor; smoking lounge; adult smokers; vapers; aficionados; age verification; blends; pipe smokers
5994: >-
  kiosks; commuters; travel retailer; concourse; dailies; paper rounds; lottery; headlines
5995: >-
  optical retailer; frames; prescription; try-on; vision insurance; in-store lab; eye exams; second pair
5999: >-
  specialty retailer; store chain; pet parents; beauty advisors; dispensaries; loyalty members; comparable sales;
  store associates; collectors; showroom; brick and mortar
6011: >-
  monetary policy; reserve bank; discount window; policy rate; inflation target; banknotes; financial stability;
  currency in circulation
6019: >-
  wholesale funding; member institutions; advances; liquidity facility; corporate credit union; central institution;
  cooperative system; settlement
6021: >-
  national association; national charter; regional bank; money center bank; branches; deposits; total assets;
  net interest income; net interest margin; loan portfolio; commercial and industrial; consumer banking; tier 1 capital;
  credit losses; nonperforming loans; charge-offs; noninterest income; ATMs; member FDIC; comptroller; banking centers;
  efficiency ratio; bank holding company; stress tests; deposit market share; interest-earning assets
6022: >-
  bank and trust; bancshares; bank holding company; branches; core deposits; total assets; net interest margin;
  relationship banking; local decision making; commercial real estate; member FDIC; banking offices;
  loan production offices; nonperforming assets; credit losses; noninterest-bearing; loan officers; hometown;
  state member bank; tangible book value; de novo; market area; return on assets; lenders; locally owned bank;
  loans and deposits
6029: >-
  universal bank; private sector bank; public sector bank; challenger bank; neobank; branch network; retail banking;
  corporate banking; banking license; capital adequacy; deposits; lender; Islamic banking; total assets
6035: >-
  thrift; savings and loan; one-to-four family; mutual holding company; residential mortgages; depositors; passbook;
  qualified thrift lender; branches
6036: >-
  state-chartered; depositors; corporators; savers; residential mortgages; branches; no stockholders; savings deposits
6061: >-
  federal charter; member-owned; not-for-profit cooperative; field of membership; share accounts; NCUA; dividends;
  volunteer board; select employer groups
6062: >-
  state-chartered; member-owned; community charter; share certificates; common bond; shared branching; volunteer board;
  privately insured
6081: >-
  foreign banking organization; head office; overseas branch; parent bank; wholesale banking; multinational clients;
  home country; correspondent
6082: >-
  Edge Act; export credit; exporters; correspondent banks; cross-border; multilateral; emerging markets; country risk
6091: >-
  fiduciary; trustee; trust officers; beneficiaries; assets under administration; self-directed; qualified custodian;
  trust charter
6099: >-
  money transmitter; money services business; payments company; agent locations; corridors; senders; payment volume;
  unbanked; interchange; cardholders; real-time payments; anti-money laundering; settlement; fintech
6111: >-
  secondary market; congressional charter; guarantee fees; conservatorship; conforming; mortgage-backed securities;
  farm credit; liquidity
6141: >-
  consumer finance company; borrowers; subprime; nonprime; originations; receivables; net charge-offs; APR;
  credit scores; delinquencies; cardmembers; lending platform; captive finance; monthly payments; non-bank lender
6153: >-
  factor; advance rate; unpaid invoices; cash flow; non-recourse; borrowing base; debtors; same-day funding;
  small businesses; revolving
6159: >-
  specialty finance; lessor; lessees; originations; residual values; middle market; senior secured; direct lender;
  captive finance; net investment; non-bank
6162: >-
  originations; servicing portfolio; servicing rights; gain on sale; loan officers; unpaid principal balance;
  warehouse lines; correspondent channel; homebuyers; closing; borrowers
6163: >-
  panel of lenders; compare rates; pre-approval; wholesale lenders; borrowers; lending marketplace; independent broker;
  best rate
6211: >-
  investment bank; brokerage firm; securities firm; boutique bank; capital markets; sales and trading; equity research;
  fixed income; equities; institutional clients; retail investors; commission-free; trading platform; client assets;
  margin lending; bookrunner; underwriter; league tables; advisory fees; registered representatives; FINRA; SIPC;
  order flow; net capital; execution; liquidity provider; deal value; funded accounts; sell-side
6221: >-
  hedgers; margin; clearing member; spreads; leverage; CFDs; traders; pips
6231: >-
  exchange operator; bourse; listed companies; listings; trading volume; matching engine; order book; trading floor;
  market participants; open interest; trading pairs
6282: >-
  assets under management; AUM; asset manager; investment manager; registered investment adviser; RIA; fiduciary;
  fee-only; high-net-worth; institutional investors; net inflows; management fees; performance fees;
  separately managed accounts; portfolio managers; asset allocation; investment strategies; asset classes; fixed income;
  equities; alternatives; active management; risk-adjusted returns; endowments; financial goals;
  certified financial planner; benchmark; multi-asset; subadvisor
6289: >-
  post-trade; central counterparty; assets under custody; issuers; corporate actions; net asset value; recordkeeping;
  market infrastructure; indices; back office
6311: >-
  life insurer; policyholders; in force; death benefit; beneficiaries; mortality; mutual company; surrender; cash value;
  general account; statutory capital; career agents; actuarial reserves; financial strength rating; embedded value
6321: >-
  supplemental benefits; worksite; voluntary benefits; morbidity; policyholders; benefit ratio; premiums; claims paid;
  income protection
6324: >-
  health insurer; managed care organization; members; enrollees; provider network; medical loss ratio; Medicaid;
  Medicare Advantage; covered lives; premiums; capitation; formulary; open enrollment; star ratings; payer
6331: >-
  property and casualty; P&C insurer; general insurer; reinsurer; gross written premiums; net premiums earned;
  combined ratio; loss ratio; underwriting; policyholders; loss reserves; catastrophe losses; personal lines;
  commercial lines; specialty lines; excess and surplus; independent agents; claims; treaty; facultative;
  admitted carrier; financial strength rating; mutual insurer; statutory surplus; deductibles; reserve development;
  syndicate; policies in force
6351: >-
  obligee; principal; bonding capacity; insurance in force; financial guaranty; defaults; indemnity; par insured;
  underwriters
6361: >-
  closings; title agents; liens; defects; homebuyers; lenders; settlement; orders opened
6371: >-
  plan participants; retirees; defined benefit; funded status; trustees; contributions; beneficiaries; vesting;
  multiemployer; retirement system; actuarial valuation
6399: >-
  specialty insurer; contract holders; obligor; claims; premiums; coverage plans; insured depositors; reimbursement;
  underwritten
6411: >-
  insurance brokerage; independent agency; carriers; commissions; producers; placement; risk advisors; book of business;
  renewals; quotes; binding authority; employee benefits; insurtech; coverage
6512: >-
  landlord; tenants; square feet; leasable area; occupancy; anchor tenants; class A; property company; rent roll;
  mixed-use; owner and operator; footfall
6513: >-
  residents; units; multifamily; floor plans; amenities; leasing office; pet-friendly; garden-style; monthly rent;
  housing association
6514: >-
  renters; scattered site; build-to-rent; landlord; residents; homes owned; lease renewals; rental portfolio
6515: >-
  homesites; lot rent; residents; age-restricted; clubhouse; pads; all-age; resident-owned homes
6517: >-
  leased lines; rail corridor; right of way; trackage; lessee railroad; easements; long-term lease; roadbed
6519: >-
  landowner; acres; ground rent; easements; tenant farmers; surface rights; land trust; lessees
6531: >-
  brokerage; realtors; listings; buyers and sellers; commissions; MLS; closings; transaction volume; open houses;
  neighborhoods; units managed; homeowners; proptech; sales associates
6541: >-
  abstractors; chain of title; county records; liens; encumbrances; title plant; deeds; examiners
6552: >-
  property developer; land bank; entitlements; lots; acres; mixed-use; homebuilders; zoning; townships; presales;
  groundbreaking
6553: >-
  interment; perpetual care; pre-need; burial; endowment care; grounds; sexton; final resting place
6712: >-
  wholly owned bank; subsidiary bank; bancorporation; bancshares; consolidated assets; parent company;
  banking subsidiaries; capital ratios; deposits; financial group
6719: >-
  diversified group; operating subsidiaries; controlling interests; stakes; business segments; capital allocation;
  decentralized; family-controlled; diversified holdings; group companies; affiliates
6722: >-
  net asset value; expense ratio; prospectus; share classes; fund family; redemptions; investment objective;
  tracks index; no-load; shareholders
6726: >-
  discount to NAV; net asset value; distributions; leverage; investment company; portfolio companies;
  externally managed; net investment income; first lien; unitholders
6732: >-
  grantmaking; grantees; philanthropy; donors; bequest; trustees; donor-advised; charitable giving; grant cycle
6733: >-
  beneficiaries; grantor; settlor; trustee; trust agreement; corpus; distributions; liquidating; estate
6792: >-
  net profits interest; overriding royalty; net royalty acres; unitholders; operators; monthly distributions;
  non-cost-bearing; depleting assets; trust units
6794: >-
  licensees; royalties; royalty income; patent portfolio; franchisees; franchise fees; infringement; licensor;
  standard-essential; asset-light; rights holders; territories
6798: >-
  self-administered; self-managed; funds from operations; FFO; net operating income; occupancy; tenants; square feet;
  rentable; triple net; net lease; annualized base rent; lease term; operating partnership; same-store; cap rates;
  dispositions; property portfolio; taxable income; dividends; gross leasable area; income-producing; agency securities;
  externally managed; grocery-anchored; rent escalators; owns and operates; unitholders
6799: >-
  portfolio companies; limited partners; general partner; committed capital; early-stage; series A; founders; exits;
  leveraged buyouts; carried interest; lower middle market; fund size; blank check; business combination; trust account;
  sponsor; add-on acquisitions; investment thesis
7011: >-
  hotel chain; hospitality company; guest rooms; guests; RevPAR; average daily rate; occupancy; keys; full-service;
  select-service; check-in; concierge; loyalty program; managed and franchised; amenities; beachfront;
  integrated resort; lobby; hotelier
7021: >-
  lodgers; boarders; shared kitchen; furnished rooms; weekly rent; house rules; communal; beds; residents
7032: >-
  campers; counselors; cabins; sessions; campfire; lakefront; bunks; camp director; wranglers
7033: >-
  full hookups; pull-through; campers; bathhouse; dump station; fire rings; seasonal sites; amp service
7041: >-
  members only; house corporation; resident members; reciprocal clubs; dues; house director; guest rooms; pledges
7211: >-
  pounds processed; tunnel washers; flatwork ironers; pickup and delivery; route vans; folded; turnaround; soil sort
7212: >-
  drop store; pressers; hand finished; steam; lockers; drop-off; starch; next-day
7213: >-
  par levels; hygienically clean; rental program; route drivers; hospitals; restaurants; soiled; laundry plants
7215: >-
  self-service; washers and dryers; card-operated; attendant; laundry rooms; last wash; quarters; large capacity
7216: >-
  garment care; stain removal; solvent; perc-free; spotting; hand finished; same-day; delicate fabrics
7217: >-
  truck-mounted; hot water extraction; stains; pet odors; drying time; certified technicians; allergens; fibers
7218: >-
  uniform program; route service; wearers; weekly delivery; rental garments; facility services; flame-resistant;
  processing plants
7219: >-
  seamstress; tailors; fittings; hems; mending; garment care; pinning; perfect fit
7221: >-
  sitting; photo session; picture day; poses; backdrops; proofs; newborns; keepsake
7231: >-
  stylists; colorists; salon chain; appointments; nail technicians; walk-ins; pampering; cosmetologists
7241: >-
  fades; straight razor; hot towel; walk-ins; chairs; gentlemen; clippers; neck shave
7251: >-
  resoled; heels; welt; leather care; while you wait; stitching; polish; well-worn
7261: >-
  deathcare; loved ones; bereaved; obituaries; preneed; at-need; visitation; chapel; grief
7291: >-
  tax season; refunds; preparers; filers; deductions; e-file; returns prepared; filing deadline
7299: >-
  appointments; relaxation; therapists; pampering; self-care; singles; matches; special day; treatment rooms; body art;
  weight goals
7311: >-
  full-service agency; creative directors; agency network; billings; brands; campaigns; storytelling;
  award-winning creative; account teams; media planning; copywriters; audiences; ad spend; agency of record
7312: >-
  displays; faces; impressions; advertisers; roadside; structures; site leases; high-traffic; permits
7313: >-
  rep firm; ad inventory; national advertisers; publishers; rate cards; stations represented; commissions; monetization
7319: >-
  ad tech; programmatic; demand-side platform; impressions; advertisers; publishers; real-time bidding; targeting; CPM;
  attribution; brand ambassadors
7322: >-
  debtors; creditors; delinquent accounts; recovery rates; contingency; charged-off; collectors; receivables management;
  debt buyer
7323: >-
  credit files; rating agency; creditworthiness; lenders; scores; issuers; tradelines; identity verification;
  default risk
7331: >-
  mail pieces; postage; presort; response rates; variable data; households; mailers; postal discounts
7334: >-
  quick turnaround; walk-in; plan room; collating; per page; self-serve; originals; toner
7335: >-
  shoots; photographers; studio; art directors; image library; contributors; royalty-free; editorial; lighting
7336: >-
  design studio; designers; typography; visual identity; illustrators; portfolio; art direction; creative brief
7338: >-
  verbatim; depositions; transcripts; typists; dictation; litigators; realtime; turnaround
7342: >-
  infestations; termites; rodents; licensed technicians; quarterly treatments; bait stations; homeowners;
  recurring service
7349: >-
  building service contractor; cleaners; custodians; square feet cleaned; nightly; bonded and insured; green cleaning;
  property managers; spotless
7352: >-
  home medical; patients; Medicare; respiratory therapists; delivery and setup; patient-ready; peak need; hospitals;
  biomedical
7353: >-
  rental fleet; original equipment cost; time utilization; operated and maintained; bare rental; jobsites; contractors;
  lifting capacity; branches
7359: >-
  rental company; lease-to-own; rental fleet; daily weekly monthly; lessees; utilization; units on rent;
  aircraft lessor; delivery and pickup; lease term; rental agreements
7361: >-
  candidates; job seekers; placements; retained search; contingency; hiring managers; resumes; employers; shortlist;
  vacancies
7363: >-
  staffing firm; temporary workers; assignments; bill rates; temp-to-hire; worksite employees; co-employment;
  billable hours; workforce solutions; associates; shifts
7371: >-
  development company; engineers; agile; scrum; sprints; dedicated teams; tech stack; delivery centers;
  digital engineering; IT services company; MVP; DevOps; source code; time and materials; product engineering; Java;
  Python; JavaScript; staff augmentation; codebase; onshore; offshore; full-cycle; clients worldwide
7372: >-
  software company; software vendor; subscription software; cloud-based platform; cloud-native; subscription revenue;
  annual recurring revenue; ARR; net retention; perpetual licenses; license revenue; seats; on-premises; multi-tenant;
  product suite; modules; integrations; APIs; dashboards; workflows; automates; low-code; no-code; open source;
  free trial; freemium; end users; developers; release; version; enterprise customers; AI-powered; all-in-one platform;
  user interface; deployment; game developer; game studio; game publisher; players; consoles; in-app purchases;
  downloads; remaining performance obligations; plug-ins
7373: >-
  solutions provider; IT solutions; certified partner; multi-vendor; mission-critical; federal agencies; task orders;
  prime contractor; interoperability; hardware and software; deployment; IT modernization; contract vehicles;
  command and control; go-live; legacy systems
7374: >-
  cloud provider; hosting provider; data center operator; uptime; service level agreement; availability zones;
  carrier-neutral; racks; cabinets; hyperscale; interconnection; bandwidth; latency; compute; workloads; petabytes;
  redundant power; tier III; bare metal; edge locations; control panel; transactions processed; core processing;
  outsourced processing; records processed; service bureau; processor; critical IT load; virtual machines;
  scalable infrastructure
7375: >-
  internet company; website; monthly active users; daily active users; unique visitors; page views;
  user-generated content; social network; searchable; queries; proprietary data; datasets; subscribers; listings;
  reviews; advertising revenue; online platform; data provider; online community; comparison site
7376: >-
  managed services provider; outsourced IT; remote monitoring; service level agreements; endpoints; tickets;
  flat monthly fee; patching; uptime
7377: >-
  short-term hire; technology refresh; lease terms; preconfigured; end of lease; events; device fleet; residual value
7378: >-
  break-fix; third-party maintenance; depot; certified technicians; diagnostics; post-warranty; end of life;
  spare parts; on-site
7379: >-
  IT consultancy; technology advisors; security posture; threat actors; breaches; certified consultants; zero trust;
  roadmap; security operations center; compliance frameworks; vendor-neutral; cyber risk; attack surface
7381: >-
  security officers; guarding; patrols; armed and unarmed; investigators; former law enforcement; vaults; posts;
  licensed; surveillance
7382: >-
  central station; monitoring center; recurring monthly revenue; subscribers; attrition; smart home; intrusion;
  dispatch; false alarms; security integrator
7383: >-
  correspondents; bureaus; journalists; newsrooms; breaking news; syndicated; columnists; dispatches
7384: >-
  negatives; rolls; darkroom; enlargements; color correction; archival; minilab; memories
7389: >-
  outsourcing provider; outsourced; customer experience; contact centers; agents; seats; multilingual; back office;
  linguists; language pairs; native speakers; merchants; merchant acquirer; payment volume; acquiring; chargebacks;
  independent sales organizations; exhibitors; attendees; booths; bidders; lots; hammer price; consignors;
  pick and pack; certificate of destruction; two-sided marketplace; take rate; gig workers; inbound and outbound;
  mood boards; tech-enabled services
7513: >-
  full-service lease; rental fleet; one-way; do-it-yourself movers; mileage; contract maintenance; private fleets;
  roadside assistance
7514: >-
  rental counters; airport locations; rental days; fleet; unlimited mileage; renters; damage waiver; pick-up and return;
  reservations
7515: >-
  fleet management; company cars; residual value; monthly payment; mileage allowance; lessees; salary sacrifice;
  end of term
7519: >-
  road trip; nightly rates; sleeps; hitch; renters; towing; campers; mileage packages
7521: >-
  spaces; garages; attendants; monthly permits; hourly rates; pay stations; parkers; surface lots
7532: >-
  collision center; insurance claims; direct repair program; paint booth; estimates; pre-accident condition;
  color match; frame machine
7533: >-
  pipe bending; mandrel; emissions; cat-back; lifts; welded; undercar; back pressure
7534: >-
  casings; tread rubber; buffing; curing chamber; commercial fleets; cost per mile; precure; punctures
7536: >-
  chips and cracks; mobile technicians; insurance claims; ADAS recalibration; OEM glass; urethane; drive-away time;
  deductible
7537: >-
  rebuilders; torque converters; slipping; drivetrain; nationwide warranty; road test; gearboxes; clutches
7538: >-
  mechanics; ASE certified; service bays; garage; makes and models; check engine light; scheduled maintenance; loaner;
  honest estimates
7539: >-
  specialist shop; undercar; alignment rack; technicians; service bays; diagnostic scan; rotors; free inspection
7542: >-
  express tunnel; unlimited wash club; free vacuums; touchless; soft cloth; wash members; foam; ceramic; bays
7549: >-
  tow operators; wreckers; motorists; stranded; drive-through bays; motor clubs; dispatch; inspection lanes
7622: >-
  bench technicians; board-level; authorized service center; in-home; vintage audio; no picture; recapping; estimates
7623: >-
  refrigerant leaks; compressors; emergency calls; certified technicians; maintenance agreements; walk-ins; recharge;
  breakdowns
7629: >-
  factory-authorized; component-level; bench; service calls; cracked screens; out of warranty; depot; diagnostic fee;
  technicians
7631: >-
  horologist; movements; bench jeweler; goldsmith; overhaul; timepieces; heirlooms; loupe
7641: >-
  workroom; hand-tied springs; fabric samples; stripping; antiques; heirloom; frames; reupholstered
7692: >-
  certified welders; mobile rig; cracks; broken parts; on-site; cast iron; weld shop; certified procedures
7694: >-
  stators; windings; burnout oven; dynamic balancing; horsepower; apparatus service; surge testing; coils
7699: >-
  repair shop; field service; overhaul; rebuild; downtime; factory-trained; exchange units; teardown; emergency callout;
  turnaround; like new
7812: >-
  film studio; television series; directors; producers; box office; slate; scripted; unscripted; documentaries;
  film festival; screenplay; co-production; content library
7819: >-
  post house; sound stages; colorists; editors; filmmakers; compositing; dailies; backlot; credits; mixing stages
7822: >-
  film distributor; theatrical release; distribution rights; titles; library; sales agent; territories; release windows;
  home entertainment; acquisitions
7829: >-
  exhibitors; film buyers; prints; digital cinema packages; bookings; distributors; keys; playdates
7832: >-
  cinema chain; exhibitor; screens; multiplex; admissions; concessions; box office; moviegoers; showtimes; recliners;
  auditoriums
7833: >-
  double feature; outdoor screen; carload; FM sound; dusk; snack bar; under the stars; gates open
7841: >-
  rental chain; late fees; new releases; kiosks; discs; by mail; membership card; titles
7911: >-
  dancers; recital; choreography; instructors; technique; competition team; sprung floors; beginners
7922: >-
  productions; season; stage; playwrights; artistic director; box office; promoter; touring; venues; roster;
  live entertainment
7929: >-
  ensemble; conductor; repertoire; performances; concert hall; albums; on tour; music director; audiences
7933: >-
  lanes; leagues; bowlers; shoe rental; pinsetters; arcade; cosmic; birthday parties
7941: >-
  franchise; league; arena; fans; season tickets; championship; head coach; players; broadcast rights; sponsorship;
  matchday; playoffs
7948: >-
  pari-mutuel; handle; purses; grandstand; race team; drivers; thoroughbreds; paddock; laps
7991: >-
  gym chain; members; memberships; workouts; trainers; cardio; free weights; monthly dues; boutique studios;
  locker rooms
7992: >-
  green fees; fairways; holes; par; yardage; clubhouse; daily fee; golfers
7993: >-
  route operator; gaming terminals; tokens; redemption; prizes; host locations; net win; cabinets; players
7996: >-
  roller coasters; rides; attractions; season passes; attendance; per capita spending; thrill; themed lands; guests;
  slides
7997: >-
  private club; initiation fee; dues; clubhouse; members and guests; member-owned; commodore; dress code;
  social calendar
7999: >-
  gaming floor; table games; slot machines; gross gaming revenue; bettors; wagers; jackpots; chairlifts; skiable acres;
  lift tickets; attractions; admission; birthday parties; instructors; outfitter; adventure; all ages
8011: >-
  medical group; board-certified; patients; practice; appointments; specialists; value-based care; fellowship-trained;
  patient portal; referrals; outpatient; patient visits
8021: >-
  smile; dental practice; hygienists; DDS; oral health; patients; gentle; dental support organization; teeth; gums
8031: >-
  whole person; hands-on; musculoskeletal; self-healing; patients; holistic; manipulative; DO degree
8041: >-
  spine; subluxation; adjustments; back pain; drug-free; nervous system; posture; patients
8042: >-
  eye doctors; vision; eye health; optometry practice; retinal imaging; prescription; patients; vision plans
8043: >-
  foot and ankle; DPM; heel pain; bunions; diabetic feet; gait; patients; toenails
8049: >-
  therapists; licensed clinicians; treatment plans; sessions; private practice; one-on-one; recovery; mobility;
  patients; outpatient clinics
8051: >-
  licensed beds; residents; post-acute; Medicare; Medicaid; census; registered nurses; short-term rehab; patient days;
  skilled mix
8052: >-
  residents; developmental disabilities; active treatment; habilitation; Medicaid-certified; direct support; beds;
  nursing supervision
8059: >-
  residents; caregivers; daily living; convalescent; dignity; homelike; around-the-clock; beds; respite
8062: >-
  licensed beds; admissions; inpatient; emergency department; medical staff; nurses; discharges; payer mix; residency;
  patient days
8063: >-
  behavioral health; inpatient beds; psychiatrists; mental illness; crisis stabilization; involuntary; adolescents;
  secure units; patient days
8069: >-
  inpatient; beds; pediatric; cancer center; long-term acute; specialists; discharges; detox
8071: >-
  specimens; CLIA-certified; pathologists; test menu; patient service centers; ordering physicians; assays;
  requisitions; test volume; reimbursement; radiologists; biomarkers
8072: >-
  dental technicians; dentists; restorations; impressions; shade matching; zirconia; intraoral scans; cases; ceramists
8082: >-
  caregivers; in the home; aides; aging in place; Medicare-certified; plan of care; homebound; daily living; end of life
8092: >-
  end-stage renal disease; ESRD; nephrologists; treatments; chronic kidney disease; in-center; vascular access;
  transplant; patients
8093: >-
  treatment programs; recovery; counselors; substance use; evidence-based; intensive outpatient; same-day; relapse;
  clinicians
8099: >-
  donors; donations; transfusion; transplant; lifesaving; population health; care coordination; health plans;
  screenings; mobile units; digital health
8111: >-
  partners; associates; counsel; practice areas; litigators; admitted to bar; verdicts; settlements; barristers;
  plaintiffs; defendants; free consultation; trial; pro bono
8211: >-
  pupils; students; teachers; grades; K-12; curriculum; principal; coeducational; enrollment; headmaster; classrooms;
  extracurricular
8221: >-
  undergraduate; postgraduate; faculty; campus; bachelor's; master's; doctoral; enrollment; alumni; tuition;
  research university; liberal arts; accredited; chancellor; endowment
8222: >-
  two-year; transfer students; open admission; credit hours; campus; workforce development; certificates; polytechnic
8231: >-
  patrons; librarians; circulation; volumes; collections; library card; branches; reading rooms; manuscripts
8243: >-
  bootcamp; learners; certification exams; hands-on labs; cohorts; tech careers; instructor-led; job placement
8244: >-
  career college; diploma programs; office skills; keyboarding; shorthand; graduates; job placement; evening classes
8249: >-
  hands-on training; skilled trades; apprentices; licensure; graduates; job placement; instructors; financial aid;
  career school
8299: >-
  learners; tutors; lessons; courses; edtech; instructors; test scores; fluency; curriculum; enrollments; self-paced;
  students
8322: >-
  nonprofit; case managers; vulnerable; families in need; volunteers; crisis; hotline; homelessness; survivors;
  donations; social workers; charity
8331: >-
  barriers to employment; people with disabilities; job coaches; participants; social enterprise; job readiness;
  self-sufficiency; trainees
8351: >-
  infants; toddlers; preschoolers; early childhood; play-based; teachers; parents; nurturing; kindergarten readiness;
  licensed centers
8361: >-
  residents; independent living; daily living; occupancy; private pay; homelike; caregivers; house parents;
  life enrichment
8399: >-
  advocacy; nonprofit; donors; fundraising; grants; grassroots; humanitarian; poverty; campaigns; volunteers;
  underserved
8412: >-
  permanent collection; exhibitions; curators; artifacts; visitors; galleries; admission; docents; heritage
8422: >-
  species; habitats; conservation; keepers; living collections; visitors; endangered; acres; conservatory; exhibits
8611: >-
  member companies; trade body; industry voice; advocacy; represents; policymakers; annual convention; dues; standards;
  lobbying
8621: >-
  professional society; members; fellows; chapters; code of ethics; continuing education; journals; credentialing;
  annual meeting
8631: >-
  locals; rank and file; shop stewards; strike; organizing; grievances; workers; dues; affiliated
8641: >-
  lodges; chapters; fellowship; volunteers; brotherhood; members; alumni; troops; community service
8651: >-
  candidates; voters; elections; party; campaign contributions; ballot; platform; grassroots; seats
8661: >-
  congregation; worship; pastor; parish; faith; prayer; scripture; denomination; sermons
8699: >-
  members; membership dues; enthusiasts; chapters; governing body; volunteers; member benefits; society; newsletter
8711: >-
  professional engineers; licensed; multidisciplinary; infrastructure; design-build; feasibility studies;
  front-end engineering; detailed design; commissioning; backlog; project delivery; owner's engineer; specifications;
  drawings; calculations; permitting; bridges; water and wastewater; transportation projects; built environment;
  public agencies; EPCM; employee-owned; construction administration; capital projects; chartered engineers; simulation;
  codes and standards
8712: >-
  design practice; studio; principals; built environment; schematic design; LEED; adaptive reuse; design awards;
  buildings; placemaking
8713: >-
  licensed surveyors; field crews; total stations; plats; boundaries; point clouds; geospatial; monuments; parcels;
  geomatics
8721: >-
  accounting firm; CPAs; chartered accountants; assurance; partners; financial statements; GAAP; auditors; closely held;
  general ledger; month-end close; pay runs; tax and advisory
8731: >-
  clinical-stage; preclinical; biotechnology company; scientists; laboratories; sponsors; drug candidates;
  investigational; phase 1; phase 2; pipeline; proof of concept; GLP; investigators; study sites; spin-off;
  proprietary platform; therapeutic areas; novel; peer-reviewed
8732: >-
  respondents; panels; insights; qualitative; quantitative; surveys; analysts; pollster; syndicated; fieldwork;
  forecasts
8733: >-
  nonpartisan; nonprofit; fellows; scholars; grants; federally funded; publications; principal investigators
8734: >-
  accredited laboratory; ISO 17025; samples; test methods; certificate of analysis; conformity assessment; ASTM;
  third-party; traceable; turnaround time; detection limits
8741: >-
  management agreements; management fees; day-to-day operations; property owners; third-party operator;
  administrative support; affiliated practices; oversight
8742: >-
  consulting firm; consultancy; advisory firm; consultants; engagements; partners; practice areas; C-suite;
  senior executives; boards; trusted advisors; transformation; operating model; performance improvement; value creation;
  thought leadership; frameworks; actionable insights; measurable results; implementation; roadmap; billable;
  utilization; boutique firm; professional services firm; private equity clients; organizational effectiveness;
  human capital; go-to-market
8743: >-
  communications firm; earned media; reputation; journalists; press coverage; spokespeople; messaging; stakeholders
8744: >-
  base operations; government contractor; integrated facilities; hard and soft; installations;
  operations and maintenance; correctional; detention; life support; outsourced
8748: >-
  consultancy; specialist consultants; environmental scientists; planners; regulatory compliance; assessments; permits;
  expert witness; stakeholder engagement; technical assistance; net zero; independent advice
8811: >-
  household staff; domestic workers; live-in; family employer; private residence; estate; live-out; nanny tax
8999: >-
  freelance; commissions; independent practitioner; portfolio; manuscripts; record label; recording artists;
  song catalog; meteorologists; actuaries; studio
9111: >-
  governor; mayor; cabinet; executive orders; head of government
9121: >-
  legislators; bills; committees; constituents; lawmakers
9131: >-
  council-manager; commissioners; ordinances; municipality; elected board
9199: >-
  civil service; public records; clerk; taxpayers; public servants
9211: >-
  judges; jurisdiction; docket; appeals; jurors
9221: >-
  sworn officers; sheriff; precincts; arrests; police chief
9222: >-
  attorney general; indictments; defendants; convictions; grand jury
9223: >-
  inmates; warden; incarcerated; offenders; maximum security
9224: >-
  firefighters; engine companies; fire chief; brigade; apparatus
9229: >-
  emergency preparedness; disasters; first responders; public safety; evacuations
9311: >-
  treasury; taxpayers; finance ministry; public debt; fiscal policy
9411: >-
  school districts; superintendent; academic standards; school funding; student achievement
9431: >-
  outbreaks; epidemiology; disease prevention; health ministry; health officer
9441: >-
  benefits eligibility; claimants; welfare; social security; caseworkers
9451: >-
  veterans; service-connected; military service; survivors; benefit claims
9511: >-
  environmental agency; pollution; permits; enforcement; emission standards
9512: >-
  public lands; rangers; wildlife refuges; habitat; natural resources
9531: >-
  vouchers; low-income; public housing; rental assistance; waiting list
9532: >-
  zoning; redevelopment; comprehensive plan; block grants; land use
9611: >-
  trade promotion; official statistics; inward investment; commerce ministry; business climate
9621: >-
  highways; driver licensing; road safety; road network; motorists
9631: >-
  utility commission; regulator; rate cases; spectrum licenses; dockets
9641: >-
  inspectors; marketing orders; farm programs; grading; farmers and ranchers
9651: >-
  regulator; enforcement actions; licensees; supervisory authority; rulemaking
9661: >-
  missions; astronauts; spaceflight; probes; orbit
9711: >-
  troops; defense ministry; soldiers; regiment; deployments
9721: >-
  diplomats; consular; member states; ambassador; treaties
9999: >-
  no operations; shell corporation; reverse merger; nominal assets; dormant; ceased trading; no employees; inactive
