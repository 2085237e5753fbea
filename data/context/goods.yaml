0111: >-
  bushels; test weight; falling number; protein content; winter crop; spring planting; dryland; summer fallow; stubble;
  no-till; wheat acreage; grain grower; dockage; wheat harvest
0112: >-
  paddy fields; flooded fields; paddies; levees; ratoon crop; hundredweight; rice acreage; transplanted seedlings;
  oryza sativa; hybrid rice; head rice yield
0115: >-
  bushels per acre; corn hybrids; relative maturity; tasseling; stover; ear corn; flint corn; corn acreage; rootworm;
  kernel moisture; cornfields; corn harvest
0116: >-
  maturity group; soybean acreage; hilum; pods; cyst nematode; herbicide-tolerant; double-crop; bushels; inoculant;
  glycine max; soybean harvest; soy farmer
0119: >-
  small grains; pulse crops; legumes; garbanzo; fava beans; lima beans; lupins; split peas; two-row; six-row;
  ancient grains; dryland farming; broadacre; bushels; grain grower; swathed
0131: >-
  bolls; staple length; micronaire; lint yield; boll weevil; defoliation; cotton acreage; cotton modules;
  strict middling; extra-long staple; cotton fields; gossypium
0132: >-
  curing barns; topping; suckering; priming; brightleaf; green leaf; tobacco fields; sun-cured; nicotiana;
  tobacco acreage; leaf auction; stalk position
0133: >-
  ratoon; cane fields; sucrose content; cane tonnage; plant cane; beet piling; beet lifting; cane harvest; sugar estate;
  outgrowers; saccharum; beet acreage
0134: >-
  tubers; spuds; hundredweight; certified seed; hilling; late blight; potato cellars; creamer potatoes; table stock;
  minitubers; potato acreage; waxy potatoes
0139: >-
  first cutting; second cutting; square bales; round bales; orchard grass; bermuda grass; fescue; ryegrass; lucerne;
  fodder; relative feed value; alpha acids; hop yards; hop cones; runner peanuts; straw; vetch
0161: >-
  romaine; iceberg; arugula; chard; collards; scallions; shallots; heirloom; roma; butternut; jalapeno; parsnips;
  rutabaga; fennel; endive; cilantro; kohlrabi; daikon; bunched; field-grown; field-packed; vine-ripened;
  grower-shipper; truck farm; fresh produce
0171: >-
  u-pick; highbush; lowbush; everbearing; june-bearing; caneberries; brambles; primocane; punnets; soft fruit;
  berry grower; marionberries; lingonberries; wet harvest
0172: >-
  vines; trellised; veraison; brix; vinifera; vineyard blocks; winegrower; grapevines; canopy management; planted acres;
  cotton candy grapes; flame seedless; cane pruning
0173: >-
  nonpareil; kernel yield; in-shell; hull split; bearing acres; almond orchards; walnut orchards; nut grower;
  tree shaking; papershell; crop year; almond bloom
0174: >-
  satsuma; ruby red; meyer lemon; key lime; cara cara; citrus greening; pound solids; grove acreage; easy peelers;
  minneola; citrus acreage; tree-ripened
0175: >-
  gala; fuji; granny smith; honeycrisp; golden delicious; bartlett; anjou; bosc; bing; freestone; clingstone;
  pome fruit; orchardist; chill hours; controlled atmosphere; tree fruit
0179: >-
  hass; cavendish; medjool; alphonso; jackfruit; durian; rambutan; mangosteen; starfruit; fresh fruit bunches;
  banana plantations; coffee estate; tea estate; planted hectares; subtropical; date palms; ripening
0181: >-
  hardiness zone; bare root; balled and burlapped; container-grown; liners; cultivar; propagation; cuttings; full sun;
  partial shade; germination; seed packet; heirloom seeds; live plant; hydrangea; peony; petunia; geranium; hosta;
  monstera; bonsai; boxwood; floriculture; horticulture
0182: >-
  controlled environment agriculture; glasshouse; hothouse; hydroponically grown; aeroponic; grow rooms; cremini;
  portobello; enoki; mycelium; living lettuce; licensed producer; cannabis flower; dried flower; cultivation facility;
  indica; sativa
0191: >-
  crop rotation; acreage; tillable acres; cropland; farmland; growing season; farm stand; csa shares; cover cropping;
  family-farmed; agribusiness; hectares; permanent crops
0211: >-
  head capacity; days on feed; finishing ration; feed bunks; pens; average daily gain; cost of gain; feed conversion;
  yardage; pen riders; live weight; cattle feeder
0212: >-
  rangeland; rancher; calving; weaning; yearlings; steers; herd sires; polled; bull sale; progeny differences; brahman;
  charolais; simmental; cattle station; grazing
0213: >-
  farrowing; sows; barrows; litters; wean-to-finish; nursery barns; duroc; landrace; pork producer; piggery; gestation;
  sow herd
0214: >-
  flock; lambing; kidding; wethers; merino; dorper; boer; nubian; wool clip; shepherd; woolgrower; micron count
0219: >-
  herds; pastures; paddocks; rotational grazing; stocking rate; grazier; pastoral; stockman; head of livestock;
  rangeland; sale barn; forage-fed
0241: >-
  milking parlor; milking herd; lactation; somatic cell count; butterfat; freestall; dairyman; milked daily;
  total mixed ration; bulk tank; dry cows; dairy farmer
0251: >-
  grow-out; broiler houses; chicken houses; poultry litter; flock placement; feed conversion; integrator; cornish cross;
  contract grower; live weight; birds per flock; brooding
0252: >-
  grade a large; dozen; extra large eggs; jumbo eggs; layers; layer flock; henhouse; candling; aviary system;
  egg producer; omega-3 eggs; farm fresh eggs; yolks; hens
0253: >-
  toms; gobblers; broad-breasted; bourbon red; turkey barns; brooder barns; turkey flock; range-raised; turkey breeder;
  bronze turkeys; turkey grow-out; holiday birds
0254: >-
  setters; hatchers; hatchability; straight run; sexed chicks; in ovo; hatch date; parent stock; grandparent stock;
  fertile eggs; bantams; pullet chicks
0259: >-
  pekin; muscovy; mallard; bobwhite; coturnix; chukar; ratites; waterfowl; flight pens; gamebird farm; peafowl; keets
0271: >-
  pelting; kits; hutches; kindling; fur auction; ranch-raised; color phases; rex rabbits; cuniculture; whelping;
  fur farmer; breeding does
0272: >-
  mares; geldings; fillies; colts; yearlings; bloodstock; sire; foaling; warmblood; standardbred; stud fee; bloodlines;
  weanlings
0273: >-
  net pens; sea cages; raceways; recirculating aquaculture; grow-out ponds; harvest biomass; sea lice; farm-raised;
  rope-grown; vannamei; barramundi; salmon farmer; stocking density
0279: >-
  hives; nucs; colonies; beekeeper; honeycomb; propolis; nectar flow; varroa; litters; purebred; cattery;
  research models; transgenic mice; vermiculture; frass; captive-bred
0291: >-
  homestead; barnyard; pasture-based; farmstead; heritage breeds; smallholder; mixed farm; hobby farm; free-ranging;
  flocks and herds; humanely raised; farm-raised meats
0711: >-
  chisel plowing; deep ripping; strip-till; harrowing; custom applicator; soil amendments; floater trucks;
  broadcast spreading; land leveling; manure injection; grid sampling; liming
0721: >-
  aerial applicator; ag pilot; spray drift; gallons per acre; agronomist; top dressing; side dressing; tank mix;
  prescription maps; field scouting; spray rigs; hive rental
0722: >-
  custom cutters; harvest run; custom harvester; combine crew; windrowing; per-acre rate; custom baling; yield mapping;
  grain hauling; silage packing; harvest contractor; chopping crew
0723: >-
  packinghouse; packing shed; packout; hydrocooling; forced-air cooling; huller; sheller; degreening; sizing line;
  seed conditioning; gravity table; postharvest; culls
0724: >-
  gin stand; ginner; ginned; gin yard; lint turnout; gin trash; motes; bale press; module feeder; bales per hour;
  ginning season; gin season
0741: >-
  farm calls; bovine; food animal; production medicine; herd checks; dystocia; breeding soundness; brucellosis testing;
  dehorning; ambulatory practice; necropsy; theriogenology
0742: >-
  dvm; companion animals; wellness exams; small animal practice; heartworm; rabies shots; veterinary technicians;
  pet owners; canine; feline; lameness exams; animal clinic
0751: >-
  semen straws; sexed semen; sire evaluation; genomic testing; estrus synchronization; breed association; herd book;
  herd improvement; shearers; bovine genetics; embryo flushing; inseminator
0752: >-
  groomers; nail trims; deshedding; overnight stays; pet resort; playgroups; leash manners; puppy classes; pet adoption;
  foster homes; humane society; livery yard; pet sitter
0761: >-
  migrant workers; guest workers; piece rate; pickers; hand harvesting; field crews; farmhands; worker housing;
  gangmaster; hand thinning; seasonal labor; crew boss
0762: >-
  absentee landowners; crop share; cash rent; farm leases; managed acres; crop budgets; tenant farmers; farm operator;
  vineyard development; landowner reports; custom farming; accredited farm manager
0781: >-
  landscape architecture; planting design; hardscape design; public realm; outdoor spaces; plant palette; site planning;
  placemaking; rain gardens; plazas; garden designer; open space
0782: >-
  edging; dethatching; overseeding; crabgrass; grub control; curb appeal; spring cleanup; weekly mowing; groundskeeping;
  topdressing; lawn treatments; commercial landscape; weeding
0783: >-
  crown reduction; deadwooding; arboriculture; tree climbers; hazardous trees; deep root feeding; plant health care;
  pollarding; limbs; right-of-way clearing; storm cleanup; tree surgeon
0811: >-
  merchantable timber; harvest rotation; sustainable yield; loblolly; sawtimber; woodlot; timber inventory;
  choose and cut; fraser fir; forestland; site index
0831: >-
  bareroot seedlings; containerized seedlings; seed orchard; cone collection; wildcrafted; foraged; rubber tapping;
  non-timber; morels; chanterelles; cup lump; seed zone
0851: >-
  forester; stand improvement; timber sales; timber marking; basal area; woodland owners; firebreaks; hand crews;
  forest stewardship; tree planters; forest certification; defensible space
0912: >-
  trawlers; purse seine; gillnet; groundfish; pelagic; catch quota; bycatch; landings; fishery; fishermen; line-caught;
  sockeye; dayboat
0913: >-
  lobstermen; crab pots; watermen; diver-caught; quahogs; crabbers; shrimp boats; bivalves; crustaceans; live lobster;
  soft-shell; scalloper
0919: >-
  dulse; irish moss; bladderwrack; macroalgae; hand-harvested; intertidal; sponge divers; uni; beche-de-mer;
  pearl oysters; bloodworms; wrack
0921: >-
  spawning; milt; ova; alevins; triploid; restocking; larval rearing; hatchery-raised; largemouth bass; bluegill;
  grass carp; fee fishing
0971: >-
  trapline; furbearers; snares; guided hunts; upland birds; whitetail; trophy hunts; high fence; gamekeeper;
  beaver pelts; muskrat; shooting preserve
1011: >-
  pelletizing; beneficiation; fe content; blast furnace pellets; direct shipping ore; seaborne; open pit;
  banded iron formation; pellet feed; iron range; wet metric tonnes; iron ore producer
1021: >-
  porphyry; sx-ew; solvent extraction; concentrator; copper equivalent; open pit; block caving; head grade; flotation;
  payable copper; copper producer; copper project; tailings; mineral reserves
1031: >-
  polymetallic; zinc equivalent; massive sulfide; sedex; treatment charges; payable zinc; differential flotation;
  carbonate replacement; base metals; zinc deposit; underground mine; zinc-lead-silver
1041: >-
  ounces; grams per tonne; all-in sustaining; gold equivalent; carbon-in-leach; cyanidation; orebody; mineralization;
  drill intercepts; mineral resources; probable reserves; gold producer; gold project; junior miner; greenstone belt;
  epithermal; open pit; unpatented claims; net smelter return; exploration stage
1044: >-
  silver equivalent; silver ounces; primary silver; epithermal veins; silver producer; silver project; vein system;
  ounces per ton; by-product credits; stopes; silver district; silver-gold
1061: >-
  nickel sulfide; saprolite; pentlandite; acid leach; mixed hydroxide; battery metals; ammonium paratungstate; skarn;
  moly; polymetallic nodules; tantalite; pyrochlore; chromitite
1081: >-
  drill core; meters drilled; assays; drill program; geochemical sampling; induced polarization; claim staking;
  mine contractor; grade control; decline development; prospect generator; drill targets
1094: >-
  u3o8; in-situ leach; roll-front; wellfield; triuranium octoxide; uraninite; unconformity; uranium producer;
  uranium project; lixiviant; pounds of uranium; mill tailings
1099: >-
  critical minerals; neodymium-praseodymium; dysprosium; ionic clay; carbonatite; pgm; platinum reef; leucoxene;
  stibnite; scandium; gibbsite; mineral sands; rare earth elements
1221: >-
  dragline; overburden; strip ratio; btu; coal seams; coal reserves; mine-mouth; unit trains; opencast; ash content;
  coal producer; tons sold; loadout
1222: >-
  longwall; continuous miner; met coal; coal seam; roof bolting; black lung; mining complex; coalface; pit head;
  methane drainage; clean tons; hard coking
1231: >-
  fixed carbon; culm banks; chestnut coal; barley coal; smokeless; low volatile; anthracite silt; coal breaker;
  hand-fired; ultra high grade; filter anthracite; remining
1241: >-
  contract miner; highwall miner; degasification; slope construction; ventilation shafts; mine sealing; coal refuse;
  strata control; spoil grading; abandoned mine lands; box cut; coal contractor
1311: >-
  exploration and production; e&p; proved reserves; proved undeveloped; working interest; net acres; leasehold; boe;
  barrels per day; mcf; bcfe; basin; shale play; unconventional; operated wells; non-operated; drilling locations;
  hydrocarbons; reservoir; waterflood; farm-out; production sharing; independent oil; netback; dry hole; type curve;
  oil-weighted
1321: >-
  fractionator; gathering and processing; midstream; residue gas; deethanizer; purity products; frac spread; keep-whole;
  percent-of-proceeds; amine treating; rich gas; inlet volumes; pentanes
1381: >-
  dayrate; rig fleet; rig utilization; contract drilling; semisubmersible; drillship; jackup; super-spec;
  ultra-deepwater; floaters; rig count; roughnecks; toolpusher; cold stacked; daywork
1382: >-
  multi-client; seismic crews; vibroseis; towed streamer; ocean bottom nodes; subsurface imaging; depth migration;
  geoscience; seismic library; geophysicists; prospect generation; microseismic
1389: >-
  pressure pumping; frac fleets; stimulation; slickline; wellsite; downhole; wellbore; produced water;
  well intervention; cased hole; pumpdown; nitrogen pumping; formation evaluation; completions; artificial lift;
  production enhancement; drill-out
1411: >-
  quarried; quarry blocks; wire sawing; quarry face; ledge rock; quarrymen; block yield; bedding planes; rough blocks;
  ashlar; quarry bench; wall stone
1422: >-
  calcium carbonate equivalent; dense grade; limerock; dolomitic; scrubber stone; crushing plant; quarry;
  aggregates producer; permitted reserves; calcitic; limestone base; chemical stone
1423: >-
  granite quarry; manufactured sand; granite fines; surge stone; graded aggregate; igneous; crusher; granite gravel;
  hard rock quarry; 57 stone; granite dust; washed stone
1429: >-
  aggregates; quarry; diabase; gradation; sub-base; scalpings; chippings; clean stone; shot rock; drain rock; lava rock;
  construction materials; crushing spread
1442: >-
  pit run; sharp sand; wash plant; cubic yards; sand pit; alluvial deposit; fine aggregate; coarse aggregate; play sand;
  sieve analysis; screened; dredged sand
1446: >-
  proppant; mesh size; northern white; in-basin; crush strength; sphericity; resin-coated; whole grain silica; 100 mesh;
  grain fineness; bunker sand; high-purity quartz
1455: >-
  delaminated; hydrous; brightness; degritting; blunging; clay slurry; coating clay; filler clay; plasticity; clay pits;
  sedimentary clay; levigated
1459: >-
  montmorillonite; smectite; swelling clay; palygorskite; clay pit; sodium bentonite; calcium bentonite;
  potash feldspar; chamotte; flint clay; aplite; refractory grade
1474: >-
  sylvite; carnallite; solution mining; evaporation ponds; k2o; potassium chloride; kernite; nahcolite; evaporite;
  langbeinite ore; potash project; granular potash
1475: >-
  p2o5; bone phosphate; phosphate matrix; beneficiation; phosphate ore; sedimentary phosphate; phosphate deposit;
  washer plant; direct application; fluorapatite; phosphate mine; clay settling
1479: >-
  salar; pegmatite; direct lithium extraction; lithium carbonate equivalent; brine; halite; salt dome; deicing salt;
  acidspar; fluorite; barytes; petalite; lithium project
1481: >-
  blastholes; shot design; bench drilling; blaster; mobile crushing; stripping contractor; load and haul;
  quarry contractor; blast monitoring; stockpile surveys; face profiling; secondary breaking
1499: >-
  kimberlite; carats; diamond mine; flake graphite; graphitic carbon; clinoptilolite; peat bog; peat moss; opal;
  emerald mine; alluvial diamonds; muscovite; leonardite; gem rough
1521: >-
  remodeler; custom builder; dream home; whole-house; floor plans; on your lot; homeowners; master suite; second story;
  home extensions; gut renovation; punch list; residential contractor
1522: >-
  garden-style; podium; mid-rise; wood-frame apartments; unit turns; occupied rehab; multi-unit; guestroom renovation;
  apartment complexes; preconstruction; residential towers; amenity spaces
1531: >-
  homebuilder; homebuilding; housebuilder; home closings; homes delivered; net new orders; homesites; finished lots;
  lot options; entry-level; move-up; first-time buyers; model homes; active communities; master-planned; land bank;
  single-family detached; homebuyers
1541: >-
  tilt-wall; build-to-suit; clear height; dock doors; logistics facilities; process facilities; industrial builder;
  greenfield plant; slab on grade; preconstruction; self-perform; big-box warehouse
1542: >-
  construction manager; cm at risk; preconstruction; ground-up; build-outs; core and shell; guaranteed maximum price;
  subcontractors; groundbreaking; topping out; bonding capacity; general building; jobsite; superintendents
1611: >-
  roadway; interchanges; lane miles; mill and overlay; subgrade; microsurfacing; transportation departments;
  roadbuilder; paving crews; work zones; civil contractor; motorway; roadworks
1622: >-
  spans; girders; piers; cable-stayed; caissons; falsework; superstructure; substructure; tbm; flyover;
  balanced cantilever; sequential excavation
1623: >-
  specialty contractor; infrastructure services; linemen; storm restoration; right-of-way; force mains; lift stations;
  hydrostatic testing; mainline; fiber deployment; jack and bore; open cut; energized; make-ready; wet utilities
1629: >-
  engineering procurement construction; lump-sum turnkey; civil works; balance of plant; beach nourishment; jetties;
  bulkheads; sheet piles; ground improvement; megaprojects; trackwork; spillways; hopper dredge;
  infrastructure contractor; wharves
1711: >-
  clogged drains; leaky faucets; tune-ups; ac repair; master plumber; mep; heating and cooling; no heat; hydronic;
  refrigerant recharge; burst pipes; rough-in; pipefitters; home comfort
1721: >-
  repainting; painters; decorators; surface prep; priming; color consultation; two coats; brush and roll; trim painting;
  accent walls; repaints; cutting in
1731: >-
  master electrician; journeyman; service upgrades; code corrections; knob and tube; conduit runs;
  electrical construction; rooftop solar; solar installer; net metering; cable pulling; dedicated circuits; wiremen
1741: >-
  masons; brickwork; blockwork; stonework; mortar joints; parging; bricklayers; hearths; spalling brick;
  lintel replacement; coursing; lime mortar
1742: >-
  hang and finish; mudding; level 5 finish; metal stud framing; knockdown texture; drop ceilings; air sealing;
  plasterers; drylining; dense pack; interior systems; weatherization
1743: >-
  tile setters; tilers; thinset; mud bed; grout lines; herringbone layout; tub surrounds; divider strips;
  poured terrazzo; uncoupling membrane; tiled showers; marble setters
1751: >-
  framers; joiners; built-ins; door hanging; wainscot; stick framing; sheathing; trim work; first fix; second fix;
  subfloor framing
1752: >-
  floor layers; sand and finish; dustless sanding; subfloor prep; self-leveling; glue-down; nail-down;
  carpet stretching; screen and recoat; flash coving; floor fitters; moisture mitigation
1761: >-
  reroofing; tear-off; roof leaks; hail damage; roof inspection; low-slope; steep-slope; single-ply; ridge vents;
  gutter guards; ice dams
1771: >-
  place and finish; broom finish; exposed aggregate; laser screed; mudjacking; stem walls; pours; slabjacking;
  acid stain; control joints; form and pour; sealcoating
1781: >-
  aquifer; groundwater; water table; air rotary; mud rotary; cable tool; well screen; drawdown; well log;
  gallons per minute; test wells
1791: >-
  raising gang; bolt-up; connectors; plumbing up; field welding; erector; rodbusters; tons erected; crane picks;
  moment connections; erection plan; topping out
1793: >-
  foggy windows; broken panes; board-up; frameless enclosures; window wall; contract glazing; storefronts;
  all-glass entrances; wet glazing; double glazing; custom mirrors
1794: >-
  digging; rough grading; finish grading; compaction; spoil removal; groundworks; lot clearing; daylighting; potholing;
  topsoil stripping; haul-off; erosion control
1795: >-
  teardown; razing; high-reach; soft strip; wrecking ball; debris removal; decommissioning; salvage;
  controlled demolition; gutting; structure removal; explosive felling
1796: >-
  riggers; precision alignment; jack and slide; machine setting; baseplate grouting; equipment setting; heavy lift;
  hoistway; elevator mechanics; line relocation; anchoring
1799: >-
  pool builder; inground pools; fence contractor; abatement; negative air; containment; french drains; helical piers;
  wall sawing; scaffolders; joint sealing; mechanical insulation; window tinting; damp proofing; hardscapes; reglazing
