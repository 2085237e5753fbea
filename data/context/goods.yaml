0111: >-
  bushels; test weight; falling number; protein content; winter crop; spring planting; dryland; summer fallow; stubble;
  no-till; wheat acreage; grain grower; dockage; wheat harvest
0112: >-
  paddy fields; flooded fields; paddies; levees; ratoon crop; hundredweight; rice acreage; transplanted seedlings;
  oryza sativa; hybrid rice; head rice yield; direct-seeded; rice harvest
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
  flame seedless; cane pruning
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
  choose and cut; fraser fir; forestland; site index; timber harvest rights; planted pine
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
  subfloor framing; casing and base; punch-out carpentry
1752: >-
  floor layers; sand and finish; dustless sanding; subfloor prep; self-leveling; glue-down; nail-down;
  carpet stretching; screen and recoat; flash coving; floor fitters; moisture mitigation
1761: >-
  reroofing; tear-off; roof leaks; hail damage; roof inspection; low-slope; steep-slope; single-ply; ridge vents;
  gutter guards; ice dams; decking replacement; roof flashing leaks
1771: >-
  place and finish; broom finish; exposed aggregate; laser screed; mudjacking; stem walls; pours; slabjacking;
  acid stain; control joints; form and pour; sealcoating
1781: >-
  aquifer; groundwater; water table; air rotary; mud rotary; cable tool; well screen; drawdown; well log;
  gallons per minute; test wells; dry well; pitless adapter
1791: >-
  raising gang; bolt-up; connectors; plumbing up; field welding; erector; rodbusters; tons erected; crane picks;
  moment connections; erection plan; topping out
1793: >-
  foggy windows; broken panes; board-up; frameless enclosures; window wall; contract glazing; storefronts;
  all-glass entrances; wet glazing; double glazing; custom mirrors; reglaze; glazing crews
1794: >-
  digging; rough grading; finish grading; compaction; spoil removal; groundworks; lot clearing; daylighting; potholing;
  topsoil stripping; haul-off; erosion control
1795: >-
  teardown; razing; high-reach; soft strip; wrecking ball; debris removal; decommissioning; salvage;
  controlled demolition; gutting; structure removal; explosive felling
1796: >-
  riggers; precision alignment; jack and slide; machine setting; baseplate grouting; equipment setting; heavy lift;
  hoistway; elevator mechanics; line relocation; anchoring; shaft alignment; machinery movers
1799: >-
  pool builder; inground pools; fence contractor; abatement; negative air; containment; french drains; helical piers;
  wall sawing; scaffolders; joint sealing; mechanical insulation; window tinting; damp proofing; hardscapes; reglazing
2011: >-
  ribeye; sirloin; tenderloin; strip loin; striploin; chuck; flank; skirt steak; t-bone; porterhouse; filet mignon;
  top round; eye of round; short ribs; spareribs; baby back; oxtail; shank; pork shoulder; pork butt; rack of lamb;
  leg of lamb; lamb chops; stew meat; tri-tip; bone-in; boneless beef; marbling; choice grade; prime grade; dry-aged;
  wet-aged; angus; wagyu; lean; subprimals; venison; minced beef; chuck roast; sweetbreads; kill floor; head per day;
  slaughter; carcass; meatpacking; beef processor; pork processor; hog slaughter; cutout value; deboning;
  animal protein; packer; hanging weight; fat trim
2013: >-
  uncured; hickory smoked; applewood; hardwood smoked; thick cut; sodium nitrite; nitrates; celery powder;
  sodium erythorbate; dry-cured; links; franks; wieners; brats; andouille; italian sausage; summer sausage;
  smoked sausage; mortadella; soppressata; capicola; pancetta; guanciale; coppa; bresaola; serrano; jamon; genoa;
  liverwurst; braunschweiger; knockwurst; black pudding; boudin; scrapple; head cheese; spiral sliced; honey ham;
  black forest ham; lunchmeat; deli sliced; beef sticks; jerky; bacon bits; rashers; gammon; collagen casing;
  smokehouse; sausage maker; salumi; meat processor; curing; skinless franks; water added
2015: >-
  boneless skinless; broiler; fryer; air-chilled; tenderloins; wingettes; drumettes; split breast; dark meat;
  white meat; rib meat; gizzards; chicken livers; paws; cornish hen; young turkey; turkey breast; rotisserie;
  breaded chicken; popcorn chicken; chicken strips; buffalo wings; grilled chicken; ground chicken; turkey burgers;
  duck breast; duck confit; spatchcock; no antibiotics ever; retained water; basted; tray pack; egg substitute;
  dried albumen; pasteurized egg; egg breaking; poultry producer; poultry processor; vertically integrated poultry;
  contract growers; further processed; birds per week; evisceration; deboning; big bird; live haul; chicken fillets;
  cutlets; turkey legs; diced chicken
2021: >-
  churned; churn; butterfat; milkfat; pasteurized cream; sweet cream; lightly salted; sea salt butter; quarters;
  half sticks; butter pats; butter chips; butter block; roll butter; grade aa; slow-churned; lactic butter;
  ripened cream; beurre; demi-sel; browned butter; herb butter; truffle butter; honey butter; cinnamon butter;
  desi ghee; cow ghee; bilona; makhan; drawn butter; concentrated butter; buttermaker; creamery; continuous churn;
  butter prints; continentals; baking butter; light butter; farmhouse butter; pasture butter; tourage; milk solids;
  parchment wrapped; butter tub; butter curls; butter balls; dairy spread; cream separation; small-batch butter;
  fractionated milkfat
2022: >-
  sharp; extra sharp; mild cheddar; colby; pepper jack; muenster; havarti; gruyere; emmental; asiago; romano; pecorino;
  parmigiano; grana; manchego; gorgonzola; roquefort; stilton; fontina; edam; burrata; bocconcini; halloumi; cotija;
  chevre; neufchatel; raclette; comte; taleggio; queso; rennet; cheese cultures; annatto; natamycin; part-skim;
  low-moisture; rind; washed rind; bloomy; cave-aged; aged months; wheel; wedge; crumbles; shreds; singles; cheese food;
  cheese product; triple cream; soft-ripened; semi-soft; affinage; farmstead; cheesemaking; fromagerie; curd;
  cheese plant; fondue
2023: >-
  sweetened condensed; spray-dried; instantized; full cream powder; fat-filled; micellar casein; hydrolyzed whey;
  whey concentrate; wpc; wpi; lactoferrin; demineralized whey; sweet whey; acid whey; milk solids; low heat;
  follow-on formula; toddler formula; growing-up milk; milk-based powder; with iron; hypoallergenic formula;
  ready to feed; dha; oligosaccharides; baby formula; scoop; mass gainer; protein shake; nutrition shake; bcaas;
  grams of protein; french vanilla creamer; hazelnut creamer; coffee whitener; sodium caseinate; powdered milk;
  dried milk; filled milk; khoa; cajeta; milk replacer; drying tower; evaporator; agglomerated; infant nutrition;
  sports nutrition; dairy nutrition; reconstitute; shelf-stable milk; dairy proteins
2024: >-
  pint; scoops; vanilla bean; rocky road; cookies and cream; mint chip; butter pecan; neapolitan; cookie dough chunks;
  fudge swirl; ripple; sundae; sundae cones; soft serve; slow churned; super premium; overrun; frozen dairy dessert;
  non-dairy dessert; sorbetto; stracciatella; granita; semifreddo; tartufo; water ice; freezer pops; fudge bars;
  ice lollies; choc ice; froyo; fudge ribbon; caramel swirl; variegate; inclusions; mix-ins; carob bean gum;
  hand-packed; hand-dipped; scoop shop; creamery; batch freezer; hardening tunnel; novelties; stick bars; dipped bars;
  frozen treats; gelateria; rum raisin; tutti frutti; cassata; orange cream bar; three-gallon tub
2026: >-
  homogenized; ultra-pasteurized; reduced fat; 2% milk; 1% milk; fat free milk; vitamin d milk; half gallon;
  semi-skimmed; cream top; a2; rbst; lactase; whipping cream; light cream; double cream; clotted cream; crema;
  live cultures; active cultures; thermophilus; bulgaricus; acidophilus; strained yogurt; nonfat yogurt; yoghurt;
  fruit on bottom; yogurt tubes; parfait; small curd; large curd; quark; labneh; lassi; ayran; cultured milk;
  strawberry milk; barista blend; oatmilk; almondmilk; soymilk; cashew milk; coconutmilk beverage; unsweetened vanilla;
  dairy cooperative; dairy processor; milk bottling; milk plant; htst; extended shelf life; milkman; fresh dairy;
  grade a milk
2032: >-
  chicken noodle; cream of mushroom; cream of chicken; tomato soup; minestrone; bisque; lentil soup; split pea soup;
  vegetable beef; french onion soup; gumbo; chunky soup; ready to serve; heat and serve; consomme; beef broth;
  vegetable broth; beef stock; low sodium broth; chili con carne; chili with beans; beef stew; black beans;
  garbanzo beans; cannellini; pinto beans; chili beans; frijoles; menudo; pozole; chow mein; chop suey; spaghetti rings;
  pasta in sauce; stage 1; stage 2; baby puree; strained; first foods; supported sitter; weaning; toddler pouch;
  rice pudding; dal makhani; dolmas; retorted; microwavable bowl; pull-top; soup maker; italian wedding; tortilla soup;
  butter beans; barley soup
2033: >-
  diced tomatoes; crushed tomatoes; whole peeled; stewed tomatoes; passata; marinara; arrabbiata; vodka sauce;
  fire roasted; in heavy syrup; in light syrup; packed in juice; halves; tidbits; pineapple chunks; mandarin segments;
  sliced peaches; cut green beans; whole kernel; cream style; sweet peas; sliced beets; pumpkin puree; hearts of palm;
  water chestnuts; bamboo shoots; pitted ripe olives; drained weight; no salt added; from concentrate;
  not from concentrate; 100% juice; no pulp; nectar; grape juice; cranberry juice; pineapple juice; prune juice;
  juice boxes; fruit spread; conserve; compote; strawberry jam; grape jelly; lemon curd; apple butter; catsup; picante;
  pico de gallo; chunky salsa; bbq sauce; cannery; pack season; hot fill; aseptic; fruit processor; tomato processor;
  brix
2034: >-
  unsulfured; sulfur dioxide; sun-dried; air-dried; drum-dried; dehydrator; rehydrate; golden raisins; zante currants;
  pitted prunes; dried plums; deglet noor; pitted dates; dried cherries; dried blueberries; dried pineapple;
  dried papaya; apple rings; apple chips; fruit leather; fruit crisps; mulberries; goldenberries; date paste;
  sweetened dried; infused fruit; minced onion; onion flakes; garlic granules; potato granules; au gratin;
  scalloped potatoes; dried porcini; dried shiitake; ancho; guajillo; beet powder; spinach powder; onion soup mix;
  cup soup; dip mix; bean soup mix; just add water; backpacking meals; emergency food; water activity;
  dehydration plant; drying yard; lyophilized fruit; mango slices; vegetable flakes; dried kale
2035: >-
  dill; kosher dill; bread and butter; spears; cornichons; pickle chips; brine; pepperoncini; giardiniera;
  banana peppers; sliced jalapenos; kalamata; castelvetrano; manzanilla; pimento stuffed; tapenade; dijon;
  yellow mustard; whole grain mustard; honey mustard; mayo; caesar; thousand island; italian dressing;
  blue cheese dressing; balsamic vinaigrette; coleslaw dressing; green goddess; habanero; cayenne sauce; scoville;
  ghost pepper; buffalo sauce; wing sauce; chili crisp; sweet chili; hoisin; tamari; shoyu; ponzu; gochujang; sambal;
  harissa; chimichurri; remoulade; hollandaise; alfredo; simmer sauce; curry paste; cocktail sauce; piccalilli; achar;
  wasabi; lacto-fermented; pickling; pourable; sauce maker; coconut aminos
2037: >-
  individually quick frozen; flash frozen; steam in bag; steamable; blanched; florets; petite peas; chopped spinach;
  mixed vegetables; peas and carrots; cut corn; cob corn; vegetable medley; berry medley; triple berry; mango chunks;
  sliced strawberries; dark sweet cherries; smoothie blend; crinkle cut; shoestring; straight cut; steak fries;
  curly fries; waffle fries; potato wedges; tots; potato puffs; oven chips; par-fried; home fries; hash brown patties;
  fcoj; frozen concentrate; concentrated juice; brix; veggie spirals; cut okra; shelled edamame; freezing tunnel;
  potato processor; vegetable processor; peak ripeness; frozen produce; block frozen; fruit blend; limeade concentrate;
  pitaya; stir-fry blend; baby lima beans; pearl onions; broccoli cuts
2038: >-
  keep frozen; cook from frozen; microwave on high; thin crust; rising crust; stuffed crust; deep dish; pepperoni pizza;
  four cheese; supreme pizza; pizza rolls; pizza bites; cauliflower crust; salisbury steak; meatloaf dinner;
  fettuccine alfredo; chicken parmesan; shepherd's pie; enchiladas; chimichangas; potstickers; gyoza; wontons; bao;
  dim sum; fried rice; orange chicken; tikka masala; pad thai; stuffed shells; manicotti; blintzes; knishes;
  spanakopita; jalapeno poppers; onion rings; corn dogs; stuffed pockets; breakfast bowl; toaster waffles; skillet meal;
  family size entree; single-serve meals; ready meals; crisping sleeve; vent film; hors d'oeuvres; freezer aisle;
  arancini; pelmeni; paratha; handhelds
2041: >-
  unbleached; bleached flour; enriched flour; unbromated; high gluten; tipo 00; plain flour; strong flour; wholemeal;
  graham flour; patent flour; clear flour; straight grade; ash content; extraction rate; farinograph; roller mill;
  gristmill; miller; flour milling; hundredweights; millfeed; millrun; wheat berries; sifted; sprouted flour;
  white whole wheat; pumpernickel meal; masa harina; nixtamalized; degerminated; hominy grits; maize meal; besan;
  gram flour; maida; sooji; rava; millet flour; teff flour; einkorn flour; pearl barley; groats; freekeh; dry milling;
  tempering wheat; malted barley flour; thiamine mononitrate; pizza flour; stone milled; bolted
2043: >-
  cereal; whole grain oats; old fashioned oats; quick oats; toasted oats; oat bran; raisin bran; frosted flakes;
  honey nut; clusters; loops; puffs; crispies; squares; wheat biscuits; multigrain flakes; cocoa cereal;
  cinnamon cereal; marshmallow cereal; maple brown sugar; apple cinnamon; with milk; stays crunchy; sweetened cereal;
  fortified; vitamins and minerals; soluble fiber; beta-glucan; heart healthy; breakfast bowl; oatmeal packets;
  porridge oats; jumbo oats; bircher; grain-free granola; protein cereal; creamy wheat; rice cereal; baby cereal;
  cereal box; flaking; gun puffing; cereal maker; oat milling; cold cereal; toasted rice; bran sticks; crunchy granola;
  barley flakes; oat rings; wholegrain cereal
2044: >-
  calrose; japonica; indica; koshihikari; sona masoori; ponni; sella; carnaroli; bomba; hom mali; sticky rice;
  sweet rice; converted rice; aromatic rice; fragrant rice; extra long grain; aged basmati; new crop; percent broken;
  brokens; head rice; second heads; well milled; sortexed; silky polished; dehusking; whitening; parboiling;
  steamed rice; raw rice; cargo rice; germinated brown; haiga; matta; idli rice; poha; risotto rice; paella rice;
  rinse rice; fluffy grains; non-sticky; rice miller; rice exporter; paddy procurement; milling yield; chalky kernels;
  stabilized bran; rice polishings; forbidden rice; whole grain rice; fortified rice
2045: >-
  just add eggs; complete mix; buttermilk pancake; flapjack; yellow cake mix; devil's food; angel food mix;
  fudge brownie mix; cookie mix; scone mix; crepe mix; cupcake mix; quick bread; bread machine mix; pizza crust mix;
  hush puppy; funnel cake mix; beignet mix; fish fry mix; breading; predust; batter; creme cake base; donut base;
  dough conditioner; bread improver; bakery concentrate; leavening; self-raising; crescent dough; ready to bake;
  slice and bake; break and bake; proof and bake; freezer to oven; cookie pucks; sheeted dough; laminated dough; filo;
  shortcrust; pie shells; pastry sheets; kataifi; empanada discs; thaw and rise; measure for measure; dry blending;
  mix plant; high altitude directions; greased pan; scratch taste
2046: >-
  wet milling; corn refiner; steeping; steepwater; hfcs; dextrose equivalent; native starch; waxy maize;
  cationic starch; oxidized starch; resistant starch; cross-linked starch; cook-up starch; instant starch; amylose;
  amylopectin; saccharification; liquefaction; maltose syrup; isoglucose; dextrose monohydrate; anhydrous dextrose;
  polydextrose; soluble corn fiber; cyclodextrin; texturizers; thickener; gelatinization; cornflour; arrowroot;
  cassava starch; sago; germ meal; zein; grind capacity; co-products; ingredient solutions; nutritive sweeteners;
  starch slurry; light corn syrup; dark corn syrup; tapioca syrup; rice syrup; starch derivatives; acid-thinned;
  hydroxypropyl starch; corn bran; starch plant; bulking agent; crude corn oil; starch hydrolysate
2047: >-
  adult dog; adult cat; senior dog; large breed; small breed; all life stages; complete and balanced; crude protein;
  guaranteed analysis; chicken meal; by-product meal; deboned chicken; lamb and rice; salmon recipe; limited ingredient;
  sensitive stomach; skin and coat; hairball; indoor cat; urinary health; weight management; taurine; pate; in gravy;
  morsels; shreds; chunks in jelly; training treats; soft chews; crunchy treats; rawhide chews; pig ears; yak chews;
  dental sticks; lickable; catnip treats; human-grade; gently cooked; air-dried; raw coated; feeding guidelines;
  palatability; palatants; pet nutrition; pet parents; canine; feline; petfood; kcal per cup; tartar control;
  marrow bones; dogs; cats
2048: >-
  crude fiber; crude fat; ration; crumbles; mash; scratch grains; sweet feed; textured feed; chick starter; grower feed;
  finisher; creep feed; range cubes; protein tubs; salt lick; loose mineral; milk replacer; ration balancer;
  senior horse; free choice; total mixed ration; bypass protein; rumen; ruminant; monogastric; lysine; methionine;
  phytase; coccidiostat; amprolium; monensin; mycotoxin binder; silage inoculant; aquafeed; floating pellets;
  sinking wafers; tropical flakes; koi food; suet cakes; nyjer; wild bird; black oil sunflower; parrot food;
  guinea pig food; hamster food; timothy pellets; animal nutrition; feed conversion; feed formulation; feedstuffs;
  pelleting; feed manufacturer; dried mealworms
2051: >-
  loaf; loaves; white bread; multigrain; sandwich bread; potato bread; pumpernickel; challah; focaccia; batard; boule;
  kaiser; hoagie; sub rolls; dinner rolls; slider buns; breadsticks; crumpets; lavash; bialy; everything bagel;
  sprouted grain; seeded; crusty; hearth-baked; thin sliced; calcium propionate; dough conditioners; levain;
  glazed donuts; donut holes; crullers; fritters; honey buns; bear claw; pain au chocolat; eclairs; cannoli; baklava;
  pound cake; coffee cake; bundt; layer cake; sponge cake; carrot cake; red velvet; swiss roll; panettone; stollen;
  fruitcake; madeleines; banana bread; apple pie; viennoiserie; patisserie; bakers; baked fresh; baking company;
  fresh bakery; direct store delivery; in-store bakery; proofing; garlic bread
2052: >-
  creme filled; chewy cookies; soft baked; snickerdoodle; ginger snaps; sugar cookies; fig bars; vanilla wafers;
  wafer rolls; sugar wafers; digestives; tea biscuits; marie biscuits; petit beurre; speculoos; stroopwafel;
  ladyfingers; amaretti; pizzelle; florentines; meringues; macarons; alfajores; custard creams; bourbon creams;
  oatcakes; oatmeal raisin; peanut butter cookies; fudge striped; thins; oyster crackers; soda crackers; cream crackers;
  woven wheat; rice crackers; seed crackers; sandwich crackers; melba toast; grissini; taralli; pretzel twists;
  pretzel rods; pretzel nuggets; sugar cones; cake cones; biscuit maker; rotary molded; wire-cut; band oven; cookie tin;
  sleeves of crackers; galletas; baked snack crackers
2053: >-
  thaw and serve; thaw before serving; bake from frozen; pre-sliced cake; pre-portioned; unbaked pie; cream pie;
  key lime pie; lemon meringue; pumpkin pie; pecan pie; dutch apple; silk pie; lattice top; graham crust;
  cheesecake bites; cheesecake sampler; baked cheesecake; mousse cake; lava cake; torte; gateau; layer cake;
  tres leches; profiteroles; petits fours; dessert bars; lemon bars; fruit crisp; crumble; pre-proofed; bake-off;
  ready to finish; un-iced layers; cake rounds; toaster strudel; apple dumplings; puff pastries; mini desserts;
  individual desserts; foodservice desserts; dessert manufacturer; blast frozen; defrost; roulade; entremets;
  black forest cake; frozen patisserie; banana cream; coconut cream pie; bread pudding
2061: >-
  crushing season; cane crushed; tonnes of cane; milling tandem; cane juice; clarification; massecuite; vacuum pans;
  polarization; pol; press mud; filter cake; bagasse cogeneration; sugar recovery; sugar and ethanol; integrated sugar;
  sugar factory; raws; mill white; khandsari; gur; rapadura; non-centrifugal; unsulphured; final molasses; c molasses;
  natural cane; golden crystals; coarse crystals; imbibition; cane diffuser; boiling house; sugarhouse; cane payment;
  crushing capacity; total recoverable sugar; open kettle; ribbon cane; sugar terminal; cane growers; cane yard;
  sugar miller; kokuto; chancaca; dehydrated cane juice; fancy molasses; very high pol; sugar quota; sugar campaign;
  mill-run sugar
2062: >-
  pure cane; extra fine granulated; superfine; light brown; dark brown; soft brown; 10x; 6x; castor sugar; lump sugar;
  rock sugar; sugar crystals; coarse sugar; sparkling sugar; nib sugar; preserving sugar; jam sugar; vanilla sugar;
  cinnamon sugar; simple syrup; liquid sucrose; medium invert; affination; carbonatation; phosphatation; decolorization;
  bone char; remelt; melt capacity; sugar refiner; cane refinery; refined white; white premium; free-flowing sugar;
  sugar sachets; sugar canister; table sugar; baking sugar; dusting sugar; non-melting sugar; compressible sugar;
  black treacle; crystal size; sugar silo; refining margin; pourable brown; sugar loaf; demerara cubes;
  agglomerated sugar; sweetener refinery; fine granulated
2063: >-
  cossettes; slicing campaign; beet campaign; beet slice; diffusion tower; thin juice; raw juice; carbonation;
  beet piles; piling stations; grower-owned; sugarbeet; beet growers; beet cooperative; betaine;
  molasses desugarization; pulp shreds; pulp press; pulp dryer; spent lime; beet tare; sugar content; tons sliced;
  slice rate; beet receiving; beet washing; beet flume; juice purification; juice campaign; standard liquor; white pan;
  sugar end; beet end; vinasse; beet tops; beet payment; homegrown sugar; beet contracts; beet refinery;
  sugar allotments; beet harvest; beet yard; extraction loss; lime kiln; beet processor; ventilated piles;
  beet tailings; sugar silos; beet-derived; recoverable sugar; intercampaign
2064: >-
  gummy bears; gummy worms; sour candy; chewy candy; fruit chews; gumdrops; jawbreakers; candy corn; butterscotch;
  peppermints; breath mints; suckers; lollies; boiled sweets; wine gums; pastilles; jellies; bonbons; cordial cherries;
  peanut butter cups; clusters; bark; ganache; sea salt caramel; malted milk balls; dragees; jordan almonds;
  turkish delight; turron; rock candy; saltwater taffy; fun size; king size; theater box; assorted chocolates;
  individually wrapped; halloween candy; easter candy; pinata; bulk candy; candy coated; confectioner's glaze;
  carnauba wax; nonpareils; chewy bar; nut bar; snack bar; nutrition bar; confectioner; chocolatier; candy maker;
  enrobed; panned; starch mogul; copper kettle; sweet tooth; liquorice
2066: >-
  cacao; 70% cacao; bittersweet; semisweet; semi-sweet; unsweetened chocolate; cocoa solids; cocoa mass percent;
  chocolate liquor; single origin chocolate; criollo; trinitario; forastero; conching; conched; tempering; winnowing;
  stone ground chocolate; cocoa beans; alkalized; processed with alkali; natural cocoa; black cocoa; raw cacao;
  cacao powder; ceremonial cacao; callets; pistoles; melting wafers; morsels; baking bar; chocolate curls;
  chocolate shavings; ruby chocolate; blonde chocolate; gianduja; hazelnut spread; hot chocolate; cocoa sachets;
  chocolate sauce; chocolate tablet; extra dark; chocolate squares; craft chocolate; chocolate maker; cocoa grinder;
  grindings; cocoa farmers; fine flavor; deodorized butter; chocolate factory; melanger; fluidity
2067: >-
  spearmint; peppermint gum; wintergreen; long-lasting flavor; fresh breath; sugarless; chew; chewing; blow bubbles;
  bubblegum; gum pellets; gum sticks; slab gum; tab gum; chunk gum; dragee gum; gum bottle; car cup; blister gum;
  liquid center; flavor crystals; cooling sensation; acesulfame; mannitol; maltitol; sorbitol; phenylketonurics; chicle;
  sapodilla; ester gum; encapsulated flavor; after meals; plaque acids; energy gum; jaw gum; mastic tears;
  gumball refill; bubble tape; shredded gum; sour gum; watermelon gum; arctic mint; sweet mint; gum maker;
  rolling and scoring; gum chewers; aspartame-free gum; biodegradable gum; pieces of gum; non-stick gum; gum pack
2068: >-
  lightly salted; unsalted; sea salted; oil roasted; dry roasted; whole cashews; cashew halves; halves and pieces;
  deluxe mixed; party peanuts; cocktail peanuts; redskin; spanish peanuts; in-shell peanuts; boiled peanuts;
  shelled pistachios; no shells; slivered; marcona; brazil nuts; pine nuts; walnut halves; pecan halves; pepitas;
  sunflower kernels; hemp hearts; melon seeds; candied pecans; glazed walnuts; butter toffee peanuts; wasabi almonds;
  smokehouse almonds; tamari almonds; chili lime; nut mix; student mix; nut medley; raw almonds; sprouted nuts;
  nut meal; nutmeats; w320; w240; nut processor; snack nuts; roastery; blanching; pasteurized almonds; coated peanuts;
  kernels; tree nuts; nut company
2074: >-
  gossypol; delinting; decorticating; whole cottonseed; fuzzy seed; oil mill; prime bleachable; pbsy; 41% protein;
  expander; miscella; hull bran; linter bales; seed house; ginners; cotton oil; kapas khali; undecorticated; prepress;
  cottonseed crush; linter room; saw delinter; huller; hull beater; meats cooker; flaking rolls; free gossypol;
  bound gossypol; glandless; degossypolized; seed cooling; seed storage; gin-run seed; black seed; mill-run linters;
  chemical linters; hull fiber; roughage; slab cake; cake grinding; miscella refining; refining loss; bleach color;
  summer yellow; cyclopropenoid; halphen test; washed cotton oil; binola; oil miller; seed crushed; cottonseed processor
2075: >-
  crush margin; crush plant; crush capacity; hexane extraction; desolventizer; dehulled; hi-pro; 48% protein; flaking;
  degumming; white flakes; soymeal; soyoil; board crush; oilseed processing; urease; trypsin inhibitor; extruded soy;
  soya chunks; lecithin granules; bushels crushed; agribusiness; origination; toasted meal; phosphatides; soy processor;
  soy crush; bean cracking; hot dehulling; bean conditioning; flaking mills; desolventizer toaster; spent flakes;
  miscella; crude degummed; water degummed; acid gums; de-oiled cake; 44% meal; high-protein meal; soy molasses;
  soy isoflavones; protein dispersibility; nitrogen solubility; fluid lecithin; de-oiled lecithin; soy hull;
  mechanically pressed soy; oil share; meal basis; soy complex
2076: >-
  expeller-pressed; cold pressed; unrefined; virgin coconut; rbd; crude palm; cpo; palm oil mill; kernel crushing;
  copra; groundnut oil; toasted sesame; high oleic; mid-oleic; free fatty acid; iodine value; peroxide value;
  solvent extraction; press cake; screw press; softseed; oil extraction rate; black seed oil; pumpkin seed oil; rosehip;
  evening primrose; apricot kernel; babassu; moringa oil; kachi ghani; oilseed processor; rapeseed meal; ffb processed;
  sterilizer station; mill effluent; empty fruit bunches; kernel recovery; palm kernel expeller; sunseed; canola crush;
  double-low; erucic acid; ricinoleic; lauric oils; gingelly; wood pressed; ghani; camelina oil; boiled linseed;
  raw linseed; deoiled cake; tamanu
2077: >-
  renderer; rendered; animal by-products; used cooking oil; grease trap; bleachable fancy; titer; offal collection;
  deadstock; cracklings; greaves; hydrolyzed feather; porcine meal; plasma meal; anchoveta; reduction fishery;
  stickwater; steam-dried; epa and dha; brown grease; continuous cooker; fat and bone; low-carbon feedstock; fishmeal;
  batch cooker; wet rendering; dry rendering; inedible fats; bone char meal; butcher scraps; fallen stock;
  grease collection; restaurant grease; ffa; miu; technical tallow; packer tallow; lard oil; ash content;
  pepsin digestibility; ring-dried; poultry by-product; bone chips; super prime meal; press liquor; fish trimmings;
  crude fish oil; squid meal; shrimp meal; fish hydrolysate; meat meal
2079: >-
  evoo; first cold press; cold extracted; early harvest; polyphenols; arbequina; picual; koroneiki; frantoio;
  pomace oil; light tasting; pure olive; peppery finish; low acidity; smoke point; high heat; deep frying; sauteing;
  drizzle; finishing oil; truffle oil; garlic oil; buttery spread; vegetable oil spread; vegan butter; oleo;
  plant sterols; trans fat free; all-vegetable; creamy liquid shortening; clear fry; fry life; jug in box;
  non-stick spray; baking spray; butter flavored; vanaspati; palm stearin; specialty fats; laminating fat;
  puff pastry margarine; icing shortening; filling fats; fractionation; deodorizing; winterized; edible oil refinery;
  olive mill; tbhq; dimethylpolysiloxane; monounsaturated; refined oil
2082: >-
  brewed; brewer; brewing company; brewhouse; brewmaster; taproom; brewpub; hops; hoppy; dry-hopped; ibu; abv; hazy;
  double ipa; session; imperial stout; amber ale; brown ale; blonde ale; saison; hefeweizen; witbier; kolsch; bock;
  doppelbock; dunkel; helles; marzen; gose; lambic; tripel; dubbel; barleywine; bitter; shandy; radler; cerveza;
  cask ale; bottle conditioned; barrel-aged; malty; wort; mash tun; fermenters; original gravity; six-pack; longneck;
  growler; on tap; draught; hectoliters; barrels of beer; depletions; seasonal beers; beer wholesalers
2083: >-
  steeping; germination; kilning; kilned; floor malted; malthouse; maltings; lovibond; ebc; diastatic power;
  extract yield; friability; modification; kolbach; free amino nitrogen; two-row; six-row; green malt; acrospire;
  rootlets; culms; saladin box; roasted barley; biscuit malt; amber malt; aromatic malt; acidulated; melanoidin;
  dextrin malt; grist; grain bill; crushed malt; whole kernel malt; pale ale malt; pot still malt; drum roaster;
  malted grain; malting capacity; barley varieties; steep tank; germination box; drum malting; kiln floor; air rest;
  chitted; deculming; friabilimeter; congress mash; beta-amylase; malt analysis; dextrin power
2084: >-
  vintage; varietal; appellation; terroir; winemaker; winemaking; vintner; estate bottled; tasting room; cellar; cuvee;
  reserve; reserva; brut; blanc de blancs; cava; cremant; syrah; shiraz; malbec; zinfandel; tempranillo; sangiovese;
  grenache; nebbiolo; pinot grigio; pinot gris; moscato; viognier; chenin blanc; gewurztraminer; cabernet franc;
  red blend; tannins; palate; bouquet; full-bodied; oak aged; malolactic; lees; contains sulfites; 750ml; magnum;
  old vine; late harvest; ice wine; tawny; vsop; armagnac; calvados; eau de vie; junmai; ginjo; cidery; perry;
  wine club; chateau; bodega; grand cru; oenology
2085: >-
  proof; distilled; distiller; master distiller; pot still; column still; copper still; mash bill; sour mash;
  small batch; single barrel; cask strength; bottled in bond; straight bourbon; blended whisky; age statement; year old;
  charred oak; sherry cask; peated; rickhouse; maturation; angel's share; new make; triple distilled; charcoal filtered;
  botanicals; juniper; dry gin; navy strength; spiced rum; dark rum; white rum; overproof; blanco; reposado; anejo;
  blue agave; espadin; triple sec; amaretto; limoncello; sambuca; ouzo; raki; shochu; aperitif; digestif; neat;
  on the rocks; nine-liter cases; premium spirits; rectified; whisky
2086: >-
  carbonated water; fizzy; bubbly; pop; lemon-lime; orange soda; cream soda; grape soda; cherry cola; zero sugar;
  diet cola; caffeine free; zero calorie; 12 fl oz; 12-pack cans; 2 liter; electrolytes; hydration; isotonic; thirst;
  taurine; guarana; energy shot; alkaline water; artesian; vapor distilled; naturally essenced; enhanced water;
  drinking water; still water; fruit punch; juice drink; juice cocktail; sweet tea; ready-to-drink; aloe drink;
  sarsaparilla; birch beer; bitter lemon; mixers; bottler; bottling company; bottling plant; franchise territories;
  unit cases; sparkling beverages; still beverages; refreshment; beverage company; bottled at source;
  cold drink equipment; phosphoric acid
2087: >-
  pure extract; imitation vanilla; bourbon vanilla; double fold; vanillin; oleoresin; wonf; flavorist; flavor chemist;
  taste modulation; masking; bitter blockers; reaction flavors; encapsulated flavors; top notes; flavor systems;
  flavor drops; candy oils; bakery emulsion; butter flavor; maple flavor; rum extract; rose water; orange blossom water;
  gel color; icing color; natural colors; liquid smoke; post-mix; syrup pump; barista syrup; caramel syrup;
  hazelnut syrup; sugar-free syrup; orgeat; margarita mix; bloody mary mix; sour mix; aromatic bitters; cordial;
  squash concentrate; slush mix; drink sticks; drink crystals; lemonade mix; electrolyte powder; cola concentrate;
  clouding agent; flavors and fragrances; compounded flavors; tincture; essence
2091: >-
  albacore; skipjack; chunk light; solid white; yellowfin; in water; in olive oil; in brine; pole and line;
  dolphin safe; ventresca; pink salmon; red salmon; skinless and boneless; brisling; sprats; pilchards; kipper snacks;
  anchovy fillets; boquerones; conservas; cold smoked; hot smoked; nova; gravlax; smoked trout; smoked mackerel;
  whitefish salad; rollmops; matjes; bacalao; saltfish; stockfish; bonito flakes; bottarga; osetra; sevruga; beluga;
  malossol; ikura; tobiko; salmon roe; cod liver; minced clams; baby clams; mussels in escabeche; dried squid;
  tuna salad kit; tuna cannery; smokery; salt-cured; oak smoked; fish pate
2092: >-
  skin-on; skinless fillets; pin bone out; portions; loins; headed and gutted; frozen at sea; glazed; deveined; tail-on;
  shell-on; headless; easy peel; count per pound; jumbo shrimp; cooked shrimp; raw shrimp; black tiger; vannamei;
  butterfly shrimp; popcorn shrimp; coconut shrimp; scampi; beer battered; fish fingers; swai; pangasius; basa;
  mahi mahi; ahi; saku; sashimi; haddock; sole; sea bass; whiting; jumbo lump; claw meat; snow crab clusters;
  dry scallops; half shell; squid rings; tubes and tentacles; crawfish tails; clam strips; seafood mix; salmon burgers;
  kamaboko; previously frozen; seafood processor; filleting; fish plant; wild caught; farm raised; tripolyphosphate
2095: >-
  arabica; robusta; medium roast; light roast; french roast; espresso roast; breakfast blend; house blend; decaf;
  half-caff; water process; whole bean; fine grind; coarse grind; pour over; french press; drip; moka; crema; brew;
  cupping; tasting notes; washed process; natural process; honey process; micro-lot; peaberry; geisha; caturra; supremo;
  shade grown; high altitude; green beans roasted; direct trade; roastery; roaster; roast profile; freshly roasted;
  roast date; small-batch roasted; single-serve cups; pods; frac packs; soluble coffee; coffee granules; 3-in-1;
  cappuccino mix; degassing valve; barista; bright acidity; smooth body; caffeine; mocha java; green coffee;
  office coffee
2096: >-
  kettle cooked; wavy; ridged; rippled; crisps; sour cream onion; salt and vinegar; barbecue flavored; nacho cheese;
  cheddar flavored; ranch flavored; jalapeno chips; chili cheese; lightly salted chips; restaurant style; totopos;
  tostadas; blue corn; white corn chips; rolled tortilla; cheese balls; crunchy curls; puffcorn; kettle corn;
  white cheddar popcorn; chicharrones; cracklins; pork scratchings; veggie straws; bean chips; taro chips; bagel chips;
  popped chips; baked chips; stacked chips; onion flavored rings; corn nuts; party mix; namkeen; bhujia; sev; papad;
  party size; snack size; crunch; savory snacks; snacking; snack maker; seasoning drum; batch fried; hand cooked;
  chipper
2097: >-
  icehouse; ice merchandisers; ice delivery; tons of ice; cubed; cube ice; party bags; ice sculpture; ice luge;
  directional freezing; slow melting; crystal clear ice; ice company; emergency ice; ice route; ice vending; blown ice;
  can ice; pebble ice; craft ice; ice manufacturer; ice maker plant; ice distributor; ice box placement;
  in-store bagging; ice baggers; 7 lb bag; 10 lb bag; 20 lb bag; 300 lb block; cylindrical ice; fragmentary ice;
  plate ice; ice bin; ice rake; brine tank; ice cans; harvest cycle; king cubes; collins spears; hand-cut ice;
  ice carver; ice trailer; event ice; snow blowing; top icing; cooler ice; chipped ice; chewable ice; ice factory
2098: >-
  durum; semolina; al dente; bronze die; bronze cut; slow dried; enriched macaroni; rotini; ziti; elbows; bucatini;
  capellini; pappardelle; orecchiette; cavatappi; gemelli; ditalini; campanelle; conchiglie; paccheri; cavatelli;
  radiatori; rotelle; mafaldine; casarecce; trofie; strozzapreti; mostaccioli; manicotti; cannelloni; pastina;
  acini di pepe; stelline; fideo; spaghettini; bow ties; rigate; jumbo shells; oven-ready lasagna; nests; tricolor;
  spaetzle; lo mein; somen; rice sticks; bean thread; cellophane noodles; lentil pasta; boiling salted water;
  cook and drain; holds sauce; pastificio; pasta maker; long goods; short cuts; pearl couscous; fregola
2099: >-
  chamomile; oolong; earl grey; english breakfast; rooibos; chai; sencha; pu-erh; jasmine tea; white tea; hibiscus;
  yerba mate; tisane; loose leaf; steep; infusion; orange pekoe; pyramid sachets; tea blender; caffeine-free herbal;
  cumin; coriander; oregano; basil; thyme; rosemary; bay leaves; nutmeg; cloves; cardamom; ground ginger; allspice;
  saffron; star anise; fenugreek; sumac; peppercorns; cayenne; chili powder; curry powder; garam masala; garlic powder;
  onion powder; za'atar; dry rub; taco seasoning; seasoned salt; grinder; stock cubes; soup base; creamy peanut;
  crunchy peanut; no-stir; nut butter; raw honey; clover honey; manuka; wildflower honey; amber rich; monk fruit;
  stevia packets; with the mother; wine vinegar; rice vinegar; distilled white; active dry; instant yeast;
  nutritional yeast; double acting; panko; croutons; wraps; flour tortillas; corn tortillas; extra firm; silken; seitan;
  meatless; meat alternative; plant-based burger; vegan sausage; tzatziki; baba ganoush; potato salad; coleslaw;
  salad kit; spring mix; triple washed; tortellini; gnocchi; ramen cup; flavor packet; pilaf; instant pudding;
  buttercream; shredded coconut; nori; boba; kernels; grab-and-go; commissary; co-packer; spice company; packaged foods;
  food manufacturer; culinary
2111: >-
  smokers; tar; nicotine; menthol; full flavor; 100s; kings; soft pack; flip-top box; carton of cigarettes;
  combustibles; excise stamps; master settlement; billion sticks; smoke-free products; reduced-risk; adult smokers;
  tobacco company; heat-not-burn
2121: >-
  wrapper; binder; filler; ring gauge; vitola; toro; churchill; torpedo; belicoso; lancero; figurado; habano; corojo;
  ligero; box-pressed; humidor; torcedor; premium cigars; puro; claro
2131: >-
  long cut; fine cut; wintergreen pouches; dip; chew; loose leaf chew; portion snus; oral nicotine; modern oral;
  cavendish; latakia; perique; ready rubbed; flake tobacco; shag; rolling tobacco; molasses tobacco;
  tobacco-free pouches
2141: >-
  leaf merchant; leaf dealer; green leaf threshing; redryer; hogsheads; leaf supplier; butted loose leaf; cut filler;
  leaf grading; prizing; uncommitted inventory; leaf blending; cased leaf
2211: >-
  by the yard; selvedge; plain weave; warp and weft; thread count; gsm; yarn-dyed; broadcloth; cambric; lawn; osnaburg;
  drill; dobby; quilting cotton; fat quarters; indigo; loom state; weaving mill; bolt; picks per inch; composite mill
2221: >-
  denier; momme; charmeuse; habotai; dupioni; shantung; pongee; peach skin; damask; mulberry silk; filament weave;
  water-jet looms; solution-dyed; double rubs; performance fabric; woven roving; twill weave; weaver; challis
2231: >-
  super 120s; merino cloth; herringbone; houndstooth; pinstripe; loden; boiled wool; boucle; barathea; baize; fulling;
  milled finish; suit lengths; cloth merchant; woollen; doeskin; camel hair
2241: >-
  jacquard ribbon; wired edge; petersham; herringbone tape; fold-over elastic; tubular webbing; strap material;
  rickrack; gimp; soutache; aglets; damask labels; needle loom; narrow weaving; passementerie; flat laces
2251: >-
  denier; sheer to waist; reinforced toe; run-resistant; gusset; lace top; stay-up; back seam; ultra sheer; footless;
  legwear; nude shade; ladder resist; semi-opaque
2252: >-
  cushioned sole; seamless toe; heel tab; quarter length; low cut; over-the-calf; mid-calf; arch compression;
  reinforced heel; argyle; liner socks; boot socks; non-binding; pairs pack; terry foot; blister; toe linking;
  novelty socks
2253: >-
  crew neck; v-neck; cable knit; ribbed cuffs; fully fashioned; fine gauge; chunky knit; intarsia; fair isle; lambswool;
  merino; mock neck; quarter-zip; flat knit; pointelle; shawl collar; knitter; linking
2254: >-
  waffle thermal; long underwear; body-size knitting; tubular body; rib vest; thermal top; thermal bottoms; midweight;
  heat retention; seam-free; flatlock; wool-silk; knit-to-shape; singlet
2257: >-
  single jersey; four-way stretch; cotton spandex; loopback; scuba knit; sherpa; minky; brushed back; open width; gsm;
  ribbing; circular knitter; courses and wales; sweater knit; slub jersey
2258: >-
  chantilly; alencon; scalloped edge; galloon; powernet; bobbinet; point d'esprit; eyelash lace; air mesh; warp knitter;
  guide bars; nylon tricot; corded lace; simplex
2259: >-
  13 gauge; seamless knit shell; knit wrist; pvc dotted; palm coated; cut level; hppe; magic gloves; ambidextrous;
  ham nets; knitted tubing; fingerless knit; dozen pairs
2261: >-
  desizing; singeing; scouring; piece-dyed; pad-batch; pigment printing; discharge printing; block printed;
  colorfastness; prepared for dyeing; lab dips; wax print; peached; bleachery
2262: >-
  jet dyeing; stenter; dwr; acid dyeing; transfer printing; weight reduction; cire; wicking finish; strike-offs;
  converter; stain-repellent finish; crushed finish; devore; beam dyeing
2269: >-
  hank dyeing; cone dyeing; top dyeing; hand-dyed; dye lot; colorways; shade matching; kettle-dyed; commission dyer;
  dye liquor; stock-dyed; variegated; beetling
2273: >-
  pile height; cut pile; loop pile; berber; saxony; frieze; shag; low pile; flatweave; dhurrie; hand-tufted;
  power-loomed; face weight; axminster; wilton; medallion; oriental rug; non-slip backing; stain resistant; 8x10;
  wall-to-wall; floorcovering; soft surface; coir mat; modular carpet
2281: >-
  yarn count; ne 30; skein; hank; worsted weight; dk weight; fingering; bulky; aran; superwash; roving; sliver;
  spindles; compact spun; vortex; slub; melange; spinner; ply; cones
2282: >-
  dty; throwster; intermingled; twists per inch; air-covered; two-for-one; crimp; bulked; torque; dope-dyed; cabling;
  rewinding; stretch yarn; filament count
2284: >-
  tex size; ticket number; spool; king cone; corespun; mercerized; all-purpose thread; 40 weight; overlock; topstitch;
  six-strand; perle cotton; seam strength; lubricated thread; soft finish
2295: >-
  leatherette; pleather; knife coating; base cloth; scrim; hydrostatic head; microfiber leather; expanded vinyl;
  tpu laminate; banner media; architectural membrane; prepreg; cold crack; transfer coating; heat weldable
2296: >-
  rfl dip; dipped fabric; greige cord; hmls; carcass ply; breaker fabric; single-end cord; ep fabric; cord adhesion;
  dtex; tire reinforcement; brass-plated cord; dipping line
2297: >-
  hydroentangled; spunmelt; thermal bonded; basis weight; web forming; carded web; topsheet; acquisition layer;
  fusible interfacing; weed barrier; flashspun; point bonded; electrospun; engineered materials; gsm
2298: >-
  three-strand; double braid; solid braid; hollow braid; kernmantle; breaking strength; hawser; dock line; anchor line;
  halyard; spliced; ropewalk; mason line; butcher's twine; knotless; 550 cord; static rope; ropemaker
2299: >-
  garnetting; needle felt; craft felt; retting; scutching; hackling; bast fiber; sacking; gunny; jute mill; kapok; loft;
  carbonized wool; mungo; thread waste; polyfill; stuffing; washed linen
2311: >-
  notch lapel; peak lapel; single-breasted; double-breasted; two-button; half canvas; full canvas; side vents;
  three-piece; two-piece suit; bespoke; tailoring; 42 regular; suit separates; morning coat; sartorial; tailors
2321: >-
  spread collar; point collar; french cuff; barrel cuff; non-iron; placket; neck size; button-up; chest pocket;
  pique polo; crewneck tee; graphic tee; short sleeve; long sleeve; tagless; ringspun; guayabera; camp collar; shirttail
2322: >-
  boxers; contour pouch; functional fly; no ride-up; elastic waistband; jockstrap; a-shirt; y-front; pajama pants;
  pyjamas; button fly; support pouch; leg bands; innerwear
2323: >-
  self-tie; pre-tied; skinny tie; seven-fold; keeper loop; repp stripe; paisley; foulard; grenadine; tipping;
  four-in-hand; bolo; tie width
2325: >-
  inseam; straight leg; bootcut; relaxed fit; slim taper; five-pocket; flat front; pleated front; zip fly; belt loops;
  raw denim; stonewash; waist size; cuffed hem; stretch denim; jeanswear; cargo shorts
2326: >-
  hi-vis; reflective striping; arc rated; hammer loop; double knee; triple-stitched; duck canvas; tool pockets;
  scrub top; scrub pants; industrial laundry; soil release; chore coat; knee pad pockets; safety vest;
  occupational apparel
2329: >-
  moisture-wicking; quick-dry; puffer; fill power; full-zip; kangaroo pocket; joggers; anorak; gilet; varsity jacket;
  bib shorts; compression shirt; sublimated; teamwear; mesh liner; performance apparel; technical apparel;
  outdoor apparel; streetwear; athletic apparel; gi
2331: >-
  peplum; puff sleeve; cap sleeve; scoop neck; cowl neck; off-shoulder; tie-neck; peasant top; cami top; boat neck;
  flutter sleeve; shell top; flowy; ruffle top; keyhole back
2335: >-
  a-line; midi; mini dress; bodycon; sheath; fit and flare; empire waist; sweetheart neckline; bodice; mermaid;
  ball gown; strapless; spaghetti straps; floor-length; shift dress; tiered; frock; couture; occasion wear
2337: >-
  midi skirt; maxi skirt; miniskirt; wrap skirt; skort; princess seams; belted coat; wrap coat; boyfriend blazer;
  kick pleat; swing coat; cropped blazer; suiting separates; womenswear tailoring
2339: >-
  high-waisted; high-rise; wide leg; skinny jeans; jeggings; mom jeans; palazzo; culottes; squat-proof; bike shorts;
  tankini; one-piece; racerback; sarong; tummy control; petite; misses; womenswear; resort wear; fashion label;
  ready-to-wear; apparel company; garment factory; lifestyle brand; contemporary apparel
2341: >-
  hipster; boyshort; bikini brief; cheeky; g-string; knickers; high-cut; cotton gusset; no panty lines; babydoll; teddy;
  nightie; sleepshirt; pajama set; footed pajamas; intimates; lace trim; snug-fitting
2342: >-
  cup size; band size; wire-free; molded cups; balconette; demi; plunge; full coverage; minimizer; t-shirt bra;
  padded cups; convertible straps; boning; firm control; thigh slimmer; faja; bust support; corsetry
2353: >-
  brim; crown; six-panel; five-panel; sweatband; dad hat; fitted cap; strapback; mesh back; curved bill; flat bill;
  trilby; newsboy; boonie; cloche; bowler; wide brim; hatter; milliner; fur felt
2361: >-
  tutu dress; twirl dress; peter pan collar; little girls; toddler girl; 2t; 4t; youth tee; with bloomers;
  pageant dress; big girls; kids top; ruffle sleeve; baptism outfit
2369: >-
  newborn; 0-3 months; 6-12 months; preemie; snap crotch; footie; sleepsuit; adjustable waist; shortalls; coverall baby;
  outfit set; childrenswear; kidswear; babywear; playwear; toddler boy; sleep sack
2371: >-
  sable; chinchilla; sheared beaver; rex rabbit; karakul; full pelt; let-out; stroller coat; real fur; knitted mink;
  fur atelier; ushanka; coyote ruff; raccoon fur
2381: >-
  safety cuff; gauntlet cuff; synthetic palm; knuckle protection; impact gloves; touchscreen fingertips; dexterity;
  chore gloves; clute cut; gunn cut; insulated gloves; ski gloves; parade gloves; wing thumb
2384: >-
  shawl collar robe; tie belt; self-tie sash; plush robe; velour robe; calf-length; terry velour; wrap robe; yukata;
  peignoir; satin robe; shower wrap; patch pockets
2385: >-
  taped seams; seam-sealed; storm flap; packable hood; rain shell; mackintosh; cagoule; waterproof rating; welded seams;
  overtrousers; rain gear; hardshell; sou'wester; downpour
2386: >-
  biker jacket; moto jacket; cafe racer; lambskin jacket; aviator jacket; flight jacket; asymmetrical zip;
  quilted lining; distressed leather; toscana; lederhosen; leather outerwear; racing suit
2387: >-
  pin buckle; prong; belt strap; belt width; keeper; automatic buckle; plaque buckle; jeans belt; no-hole; cut to fit;
  waist belt; d-ring belt; feathered edge; beltmaker
2389: >-
  cosplay; fancy dress; dress-up; cap and gown; mortarboard; tassel; honor cords; stole; chasuble; cassock; surplice;
  alb; tallit; kippah; balaclava; masonic apron; hankies; headscarf
2391: >-
  rod pocket; back tab; tab top; room darkening; window panels; 84 inch; swags; cafe tiers; interlined; ripplefold;
  pencil pleat; eyelet heading; pelmet; window treatments; voile panels
2392: >-
  thread count; fitted sheet; flat sheet; deep pocket; sheet set; shams; coverlet; bed skirt; down alternative;
  duvet insert; tog; queen size; king size; side sleeper; bath sheet; hand towel; tea towel; zero twist; throw blanket;
  pillow insert; mattress topper; percale sheets; bed and bath; home fashions; napery
2393: >-
  jumbo bags; lifting loops; discharge spout; duffle top; baffle bag; safe working load; gunny sacks; leno bags;
  cinch sack; gusseted tote; self-fabric handles; shopper; bopp laminated; dust bags; ton bags
2394: >-
  grommets; rainfly; tent poles; vestibule; two-person; freestanding tent; guylines; sidewalls; marquee; clearspan;
  mainsail; jib; spinnaker; dodger; sail loft; mooring cover; hemmed edges; bell tent
2395: >-
  digitizing; stitch count; multi-head; puff embroidery; satin stitch; merrowed border; iron-on; left chest logo;
  tackle twill; accordion pleats; sunburst pleats; shirring; monogrammed; embroiderer
2396: >-
  dtg; dtf; custom tees; plastisol prints; heat transfers; ink colors; gang sheets; apparel decorator; spirit wear;
  merch printing; sleeve heads; chest canvas; bias tape; interior soft trim; welt cord
2397: >-
  shuttle embroidery; burn-out lace; water-soluble backing; cutwork; embroidered organza; flounces; insertions;
  embroidered net; scalloped border; repeat width; embroidered voile; sequined lace
2399: >-
  mummy bag; temperature rating; canvas header; brass grommets; embroidered stars; 3x5; garden flag; cam buckle;
  break strength; e-track; ripcord; turnout rug; bolster bed; bartack; cut and sew; breakaway lanyard; pretensioner;
  ring sling
2411: >-
  felling; bucking; delimbing; yarding; skidder; forwarder; cut-to-length; log landing; clearcut; selective harvest;
  log scale; cords; timber buyer; log trucks; stumpage
2421: >-
  board feet; mbf; 2x4; 2x6; spf; southern yellow pine; hem-fir; s4s; surfaced; grade stamp; headrig; green lumber;
  air-dried; quartersawn; tongue and groove; shiplap; clear grade; forest products; wood products company; sawmilling;
  fas grade
2426: >-
  janka; wire-brushed; hand-scraped; site-finished; micro-bevel; random length; wear layer; character grade;
  select and better; herringbone; white oak; hickory; nail-down; rift and quartered; rough mill; bun feet;
  cut-to-size blanks
2429: >-
  tapersawn; resawn shakes; perfections; rebutted; rejointed; hip and ridge; edge grain; shake bolts; froe; stave bolts;
  air-seasoned; aspen fiber; fancy butt
2431: >-
  double-hung; casement; muntins; divided lites; stile and rail; solid core; hollow core; raised panel; bifold;
  door slab; sidelites; transom; finger-jointed; primed; quarter round; chair rail; brickmould; risers; spindles;
  fenestration; skirting; architrave
2434: >-
  soft-close; dovetail drawers; full overlay; inset doors; semi-custom; rta; sink base; lazy susan; toe kick;
  door styles; thermofoil; plywood box; cabinetmaker; kitchen and bath; single vanity; double vanity; filler strips
2435: >-
  flitch; book-matched; plain sliced; quarter cut; veneer core; mdf core; burl; void-free; okoume; sapele;
  spliced faces; reconstituted veneer; face grade; lumber core; blockboard
2436: >-
  span rating; exposure 1; bcx; acx; t1-11; plies; peeler; layup; shuttering; structural panels; 4x8 sheet; wbp;
  radiata; rated sheathing
2439: >-
  connector plates; top chord; bottom chord; scissor truss; king post; girder truss; open web; truss design; camber;
  lamellas; building components; clear span; engineered wood products; hip set
2441: >-
  sliding lid; hinged lid; box joint; finger joint; keepsake box; cleated; unfinished pine; paulownia; knocked down;
  branded lid; rope handles; cedar box
2448: >-
  48x40; deck boards; stringers; two-way entry; ispm 15; heat treatment stamp; pallet repair; pallet cores; notched;
  dynamic load; grade a pallets; pallet recycler; dunnage
2449: >-
  cooper; toast level; char level; bung; barrique; hogshead; puncheon; foeder; hoops; crating; slatted; peck baskets;
  tight grain; tonnellerie
2451: >-
  factory-built; hud-code; singlewide; doublewide; steel chassis; skirting; chattel loans; retail sales centers;
  wind zone; floors shipped; land-lease communities; marriage line; homes sold
2452: >-
  off-site construction; volumetric modules; sips; post and beam; chinking; milled logs; dry-in package; set crew;
  prefab; a-frame; barrel sauna; lofted barn; flat-pack cabin; summerhouse
2491: >-
  ground contact; above ground; acq; copper azole; micronized copper; creosote; pentachlorophenol; retention level;
  treating cylinder; kdat; rot resistant; termite resistant; incised; switch ties
2493: >-
  wood-based panels; continuous press; hdf; moisture resistant mdf; formaldehyde emission; e1 grade;
  no added formaldehyde; strands; radiant barrier sheathing; ac4; tfl; internal bond; tempered hardboard; raw board
2499: >-
  end grain; acacia; olive wood; charcuterie board; food-safe finish; hand-carved; laser-cut wood; unfinished wood;
  craft sticks; birchwood; gallery frame; easel back; shadow box; heating pellets; low ash; pellet mill; natural cork;
  agglomerated cork; handwoven; woodturner; wood biomass; seagrass
2511: >-
  solid wood; casegoods; mid-century; farmhouse; mortise and tenon; dovetailed; drawer chest; buffet; hutch; credenza;
  etagere; extension leaf; drop leaf; trestle; pedestal table; sleigh bed; four-poster; trundle; slats; walnut finish;
  mango wood; anti-tip; assembly required; residential furniture; home furnishings; accent table; convertible crib
2512: >-
  tufted; chesterfield; rolled arms; track arms; seat depth; seat cushions; eight-way hand-tied; sinuous springs;
  hardwood frame; nailhead; power recline; wall hugger; reversible chaise; l-shaped; three-seater; slipcovered;
  down-wrapped; upholstery; pouf; barrel chair; velvet sofa; stationary upholstery
2514: >-
  powder-coated frame; cast aluminum; sling seat; conversation set; umbrella hole; zero gravity; rust-resistant frame;
  steel slats; under-bed clearance; tubular steel; patio dining; casual furniture; folding frame; outdoor living;
  play yard
2515: >-
  medium firm; plush; euro top; coil count; pocketed coils; motion isolation; edge support; pressure relief;
  cooling gel; sleep trial; twin xl; spinal alignment; comfort layer; ticking; bonnell; bedding manufacturer;
  sleep products; pull-out; split king; divan
2517: >-
  media stand; tv console; tv unit; av shelves; cable cutouts; tvs up to; record storage; ported enclosure;
  speaker baffle; hi-fi rack; floating console; sewing table; media center
2519: >-
  all-weather wicker; pe rattan; synthetic rattan; hdpe lumber; molded shell; stackable resin; ghost chair; woven cane;
  peacock chair; rotomolded; bean filling; water hyacinth
2521: >-
  l-shaped desk; desk return; bow front; double pedestal; modesty panel; racetrack table; boat-shaped; private office;
  executive suite; kneespace; wood veneer top; transaction counter; wire grommets
2522: >-
  lumbar support; adjustable armrests; synchro-tilt; tilt lock; seat height; gas lift; five-star base; mesh back;
  headrest; sit-stand; dual motor; memory presets; worksurface; vertical file; box box file; contract furniture;
  workplace furnishings; open plan; swivel chair; ancillary
2531: >-
  tablet arm; fixed seating; tip-up seat; ganging; sled base; book box; activity tables; kneelers; grandstands;
  retractable seating; site furnishings; seating systems; complete seats; suspension seat; passenger seating; lie-flat;
  educational furniture
2541: >-
  retail environments; store rollouts; fixture program; plastic laminate casework; postformed; nesting tables; vitrines;
  back wraps; endcaps; nurse stations; cubbies; shopfitter; closet organizer; custom fixtures
2542: >-
  uprights; step beams; teardrop; selective rack; per shelf capacity; shelving unit; five-tier; rivet shelving;
  pallet flow; bays; single tier; double tier; louvered doors; slotted angle; peg hooks; end cap; high-density storage;
  racking
2591: >-
  cordless; inside mount; outside mount; light filtering; top-down bottom-up; slats; headrail; tilt wand; honeycomb;
  openness factor; cut to width; vanes; telescoping rod; tension rod; holdbacks; woven wood
2599: >-
  banquettes; ff&e; guestroom casegoods; bar height; table tops; side rails; trendelenburg; semi-electric;
  overbed table; bariatric bed; undershelf; maple top; modular drawer cabinet; chiavari; prep table
2611: >-
  nbsk; bhkp; bctmp; air-dried tonnes; digester; black liquor; recovery boiler; kappa number; elemental chlorine free;
  pulp bales; cellulose specialties; wood fiber; pulp producer; kraft process
2621: >-
  ream; 20 lb; brightness; gsm; letter size; a4; multipurpose paper; acid-free; cardstock; basis weight; opacity;
  jam-free; paper machine; papermaking; papermaker; graphic papers; coated freesheet; lightweight coated;
  pulp and paper; cold press; vellum finish; sheets per ream
2631: >-
  sbs; fbb; caliper; ring crush; recovered fiber; old corrugated containers; board machine; semichemical; clay-coated;
  ivory board; cartonboard; bleached board; virgin fiber; board mill
2652: >-
  lid and base; telescoping lid; turned edge; wrapped chipboard; book-style box; ribbon pull; unboxing; soft-touch wrap;
  collapsible rigid; hinged lid; flocked insert; quad stayer; premium packaging
2653: >-
  32 ect; edge crush; 200 lb test; mullen; rsc; b-flute; c-flute; e-flute; single wall; kraft; ships flat;
  inside dimensions; corrugator; sheet plant; full overlap; roll end; wardrobe box; multi-depth; fiber-based packaging;
  bundle of 25
2655: >-
  tubes and cores; wall thickness; end plugs; kraft tube; poster tube; crimped ends; locking ring; metal ends;
  peelable membrane; yarn carriers; core cutting; plies; shaker top
2656: >-
  hot cups; double wall cup; ripple cup; poly-lined; pla-lined; rolled rim; soak-proof; cut-resistant plates;
  souffle cups; food boats; to-go cups; foodservice disposables; carton packs; leak-resistant; cup sleeves
2657: >-
  straight tuck; reverse tuck; crash lock; snap lock; seal end; dieline; spot uv; window patching; 18 pt;
  carton converter; consumer packaging; multipacks; hang tab; glued cartons; braille embossing
2671: >-
  oxygen barrier; moisture barrier; transmission rate; sealant layer; solventless lamination; reverse printed; peelable;
  high barrier; mono-material; web width; retortable; sterile barrier; converter; butcher paper; deli paper; anti-fog
2672: >-
  peel adhesion; tack; acrylic adhesive; rubber adhesive; backing; facestock; clean removal; residue-free;
  hand tearable; yards per roll; water-activated; self-adhesive; permanent adhesive; address labels; labels per sheet;
  mounting tape; electrical tape; tape dispenser; roll materials; silicone release
2673: >-
  drawstring; tall kitchen; 13 gallon; contractor bags; mil thick; star seal; reclosable; slider bags; zip top;
  gusseted; lay-flat; tear notch; hang hole; bags on roll; die-cut handle; odor control; bin liners; quart size
2674: >-
  sos bags; flat bottom; square bottom; flat handles; rope handles; brown bags; 1/6 barrel; three-ply; pasted valve;
  tin tie; serrated top; lawn and leaf; euro tote; kraft sacks
2675: >-
  1/3 cut; tab positions; letter size folders; legal size; two-pocket; classification folders; file jackets;
  accordion file; ruled cards; 3x5 cards; pressboard; end tab; bevel cut; flash cards; reinforced tabs; cake circles;
  tri-fold board
2676: >-
  2-ply; two-ply; mega rolls; double rolls; sheets per roll; septic safe; ultra soft; absorbent; absorbency; c-fold;
  hardwound; with wings; overnight pads; maxi pads; applicator; wetness indicator; leak guards; nappies; pull-on;
  bladder leaks; away-from-home; tissue converter; through-air-dried; absorbent hygiene
2677: >-
  #10; peel and seal; gummed flap; 9x12; 6x9; a7; wove; double window; side seam; booklet style; string and button;
  pointed flap; dl size; c5
2678: >-
  college ruled; wide ruled; narrow ruled; quad ruled; dot grid; wirebound; perforated sheets; one subject;
  five subject; canary; self-stick; repositionable; top bound; marble cover; chipboard back; sketchbook; page flags
2679: >-
  peel and stick; prepasted; pattern repeat; grasscloth; double roll; wall mural; basket filters; cone filters;
  cupcake liners; thermoformed fiber; sugarcane fiber; thermal rolls; till rolls; pre-rolled cones; honeycomb wrap;
  corner boards; gift wrapping; strung tags
2711: >-
  newsroom; circulation; readership; journalism; journalists; reporters; editorial; broadsheet; front page; obituaries;
  op-ed; breaking news; digital subscribers; paywall; masthead; dailies; e-edition; local news; news media
2721: >-
  issues per year; monthly magazine; quarterly; editor-in-chief; peer-reviewed; impact factor; newsstand; back issues;
  cover story; issn; rate base; media kit; glossy; b2b media; feature articles; bimonthly
2731: >-
  isbn; author; imprint; backlist; frontlist; bestseller; manuscripts; trade publishing; hardback; paperback;
  first edition; revised edition; foreword; memoir; biography; anthology; picture book; young adult; chapters;
  courseware; illustrated by; monographs; independent publisher
2732: >-
  trim size; page count; signatures; casebound; softcover; dust jackets; print runs; text stock; self-publishers;
  book manufacturer; endsheets; galleys; book blocks; one-color text
2741: >-
  listings; directories; cartography; topographic; gazetteer; almanac; song catalog; songwriters; sync licensing;
  wall calendar; booster pack; subscription newsletter; reference data; vocal score; information publisher
2752: >-
  cmyk; four-color; spot color; bleed; press check; gloss text; matte cover; aqueous coating; tri-fold; print run;
  pressroom; commercial printer; print management; rack cards; door hangers; litho; makeready; print and mail
2754: >-
  engraved cylinders; intaglio; cell depth; doctor blade; gravure press; long runs; ten-color; rotogravure;
  electrostatic assist; decor printing; solvent recovery; tipping paper
2759: >-
  kiss-cut; die-cut stickers; roll labels; vinyl stickers; pressure-sensitive labels; label converter; narrow web;
  weatherproof labels; bumper stickers; holographic; microprinting; scratch-off; raised ink; save the dates;
  wide format; short-run labels; in-mold labels; asset tags
2761: >-
  two-part; three-part; white canary pink; consecutively numbered; tractor feed; pinfeed; stub; crash imprint;
  w-2 forms; duplicate book; triplicate; wraparound cover
2771: >-
  blank inside; inside message; with envelope; sentiment; verse; happy birthday; everyday cards; seasonal cards;
  social expression; card assortment; funny card; new baby card; glitter accents
2782: >-
  d-ring; round ring; sheet capacity; clear overlay; spine label; weekly planner; undated; ribbon marker;
  elastic closure; lay-flat; agenda; columnar; numbered pages; duplicate checks; check register; refill pages;
  hardcover journal
2789: >-
  smyth sewn; buckram; headbands; endpapers; spine; bookbinder; hand-bound; debossing; scoring; drilling and padding;
  marbled; rounding and backing; trade bindery; coil bound
2791: >-
  kerning; leading; typeface; compositor; page proofs; latex markup; page layout; typesetter; galley proofs;
  interior formatting; hyphenation; typography; print-ready pages
2796: >-
  ctp; trapping; imposition; screen ruling; dot gain; contract proofs; flat-top dots; magnesium dies; repro house;
  color management; preflight; plate mounting; step and repeat
2812: >-
  chlor-alkali; membrane cell; diaphragm cell; brine electrolysis; electrochemical unit; naoh; koh; 50% solution;
  dense ash; light ash; solvay process; ton containers; rayon grade; chlorovinyls; bicarb
2813: >-
  air separation unit; on-site supply; merchant gases; packaged gases; bulk liquid; microbulk; dewar; tube trailers;
  cylinder gas; take-or-pay; syngas; steam methane reformer; purity grade; hyco; atmospheric gases; liquefier;
  sulfur hexafluoride
2816: >-
  tio2; rutile grade; anatase; chloride process; sulfate process; tinting strength; hiding power; lightfast;
  oil absorption; pigment white; red oxide; yellow oxide; effect pigments; color index; opacifier
2819: >-
  anhydrous; technical grade; reagent grade; acs grade; cas number; heptahydrate; pentahydrate; monohydrate; assay;
  oxidizer; battery-grade; inorganic salts; sulfates; chlorides; nitrates; oxides; fluorides; silicates; adsorbents;
  fcc catalysts; hydroprocessing; coagulants; bayer process; uranium enrichment; separative work; precursor; epsom;
  iodine number; basic chemicals; performance materials
2821: >-
  melt flow; melt index; homopolymer; copolymer; injection grade; film grade; extrusion grade; blow molding grade;
  prime virgin; wide spec; granules; nurdles; polymerization; metallocene; intrinsic viscosity; k-value;
  glass transition; heat deflection; izod; molecular weight; pa6; pa66; pom; lldpe; hdpe; suspension resin; hardener;
  curing agent; epoxy equivalent; gelcoat; emulsion polymers; styrenics; vinyls; polyurethanes; polymer producer;
  resin producer; bio-based polymer; compostable resin; feedstock; reactor; specialty polymers;
  high-performance polymers; materials science; bottle grade; raffia grade; nucleated; amorphous; semi-crystalline;
  solids content; crosslinker; deep pour; photopolymer
2822: >-
  mooney viscosity; nbr; hnbr; fkm; ffkm; ssbr; oil-extended; bound styrene; acrylonitrile content; rubber bales;
  emulsion polymerized; solution polymerized; gum stock; bromobutyl; high-cis; block copolymers
2823: >-
  wood-based fibers; spinneret; wet spinning; xanthation; spin bath; cupro; man-made cellulosic; vsf;
  closed-loop solvent; dtex; staple length; polynosic; cellulose diacetate
2824: >-
  poy; fdy; psf; denier; melt spinning; semi-dull; trilobal; siliconized; low melt; para-aramid; meta-aramid; tenacity;
  dope dyed; chemical fiber; spinnerets; bcf; regenerated nylon
2833: >-
  drug master file; usp grade; pharmacopoeia; drug substance; high-potency; hpapi; kilo lab; standardized extract;
  extract ratio; extract powder; phytochemicals; polyphenols; saponins; cannabinoids; full spectrum distillate;
  supercritical extraction; fermentation-derived; peptide synthesis; oligonucleotides; key starting materials;
  bulk actives; certificate of suitability; micronized; root powder
2834: >-
  biopharmaceutical; clinical-stage; commercial-stage; specialty pharmaceutical; drug candidate; product candidates;
  pipeline; preclinical; phase 1; phase 2; phase 3; clinical trials; new drug application; anda; orphan drug;
  small molecule; inhibitor; agonist; antagonist; kinase; therapeutics; oncology; rare diseases; unmet medical need;
  indications; drug discovery; drug delivery; drugmaker; pharma; generics; topline results; placebo; pharmacokinetics;
  central nervous system; drug facts; active ingredient; supplement facts; rx only; mg; mcg; usp; dosage; film-coated;
  extended-release; delayed-release; caplets; chewable; oral suspension; injection; single-dose vial;
  ophthalmic solution; hydrochloride; hcl; temporarily relieves; non-drowsy; fever reducer; paracetamol; naproxen;
  diclofenac; amoxicillin; azithromycin; ciprofloxacin; doxycycline; cephalexin; ceftriaxone; metronidazole;
  fluconazole; clotrimazole; acyclovir; metformin; semaglutide; atorvastatin; lisinopril; losartan; amlodipine;
  metoprolol; furosemide; warfarin; omeprazole; famotidine; loperamide; ondansetron; loratadine; cetirizine;
  diphenhydramine; dextromethorphan; guaifenesin; phenylephrine; albuterol; fluticasone; prednisone; dexamethasone;
  hydrocortisone; levothyroxine; estradiol; sertraline; fluoxetine; quetiapine; gabapentin; lorazepam; morphine;
  oxycodone; lidocaine; sildenafil; ivermectin; bacitracin; menthol; melatonin; biotin; vitamin d3; b12; folic acid;
  ashwagandha; coq10; creatine; immune support
2835: >-
  analyte; sensitivity and specificity; point-of-care; ivd; antigen test; test cassette; nasal swab; specimen;
  biomarker; chemiluminescent; real-time pcr; master mix; primers and probes; multiplex; limit of detection;
  clia-waived; hcg; troponin; hba1c; serology; immunohistochemistry; companion diagnostic; library prep; gadolinium;
  iohexol; technetium; diagnostics company; assay menu; self-test
2836: >-
  biotechnology; biotech; immunotherapy; immuno-oncology; car-t; t cell; allogeneic; autologous; stem cells;
  gene editing; crispr; aav; lentiviral; bispecific; antibody; antibody-drug conjugate; fusion protein; cytokine;
  interleukin; interferon; antigen; adjuvant; immunogenicity; live attenuated; inactivated; conjugate vaccine;
  quadrivalent; booster dose; immunization; lipid nanoparticle; biologics license; plasma-derived; plasma fractionation;
  ivig; factor viii; erythropoietin; filgrastim; adalimumab; rituximab; trastuzumab; bevacizumab; pembrolizumab;
  bioreactor; bioprocessing; cho cells; cell bank; regenerative medicine; oncolytic; microbiome; enzyme replacement;
  exosomes; bacterin; serum-free; clinical-stage biotechnology; rna therapeutics
2841: >-
  loads; he compatible; high efficiency; free and clear; fabric care; whitens; brightens; color safe; cold water wash;
  concentrated liquid; pacs; unit dose; biological powder; non-bio; fresh linen; suds; lather; cuts grease; dishes;
  washing-up liquid; rinse aid; automatic dishwashing; streak-free dishes; phosphate-free; plant-based surfactants;
  protease; saponified; saponification; cold process; triple milled; french milled; melt and pour; sodium palmate;
  sodium tallowate; sodium cocoate; goat milk soap; black soap; beauty bar; bath bar; hand wash; pump refill; pumice;
  soapmaker; soapery; pot and pan; laundry sour; laundry builder; delicates; wool wash; home care; spray tower;
  superfatted; low foam
2842: >-
  kills 99.9%; germs; bacteria and viruses; virucidal; bactericidal; quat; quaternary; contact time; dwell time;
  epa registered; hypochlorite; multi-surface; streak-free; trigger spray; ready to use; dilution ratio; concentrate;
  no rinse; soap scum; hard water stains; grime; grease and grime; descaler; clog remover; rim block; cream cleanser;
  scouring powder; neutral cleaner; mop and bucket; high gloss floor; spray buff; spot remover; pet stains;
  enzyme cleaner; deodorizer; neutralizes odors; plug-in refill; reed diffuser; lemon scent; pine scent; static cling;
  fabric conditioner; carnauba; ceramic spray; quick detailer; clay bar; swirl remover; protectant; tarnish; mink oil;
  beeswax polish; nonporous surfaces; cleaning and hygiene; institutional cleaning; jan-san; infection prevention;
  household products; ammonia-free
2843: >-
  hlb; ethoxylation; sulfonation; ethoxylates; sles; labsa; active matter; cloud point; amine oxide; sulfosuccinate;
  sorbitan esters; esterquats; hydrotrope; alkoxylates; micelle; rhamnolipids; isethionate; surface tension
2844: >-
  sulfate-free; paraben-free; cruelty-free; dermatologist tested; hypoallergenic; non-comedogenic; frizz; scalp;
  dandruff; split ends; volumizing; curl; leave-in; detangler; keratin; color-treated; heat protectant; strong hold;
  gray coverage; developer; hydrating; moisturizing; nourishing; exfoliating; brightening; firming; fine lines;
  wrinkles; dark spots; pores; oily skin; dry skin; sensitive skin; skin barrier; hyaluronic acid; retinol; niacinamide;
  ceramides; peptides; squalane; salicylic; glycolic; aloe vera; shea; micellar; essence; night cream; spf;
  broad spectrum; avobenzone; matte; dewy; shimmer; long-wear; buildable; full coverage; pigmented; smudge-proof;
  palette; highlighter; contour; setting spray; lashes; brow; lip tint; top coat; cuticle; eau de parfum; parfum;
  top notes; base notes; bergamot; sandalwood; musk; oud; roll-on; invisible solid; aluminum-free; 48-hour; underarm;
  fluoride; anticavity; enamel; plaque; gingivitis; bad breath; razor burn; tear-free; skincare; haircare; beauty brand;
  prestige beauty; clean beauty; color cosmetics; grooming; salon professional; perfumer; cosmeceutical
2851: >-
  eggshell; satin; semi-gloss; flat finish; high gloss; sheen; low voc; zero voc; paint and primer; one coat;
  coverage per gallon; dry time; recoat; tint base; scrubbable; stain blocking; alkyd; acrylic latex; emulsion paint;
  undercoat; topcoat; basecoat; direct-to-metal; two-component; 2k; pot life; dry film thickness; high solids;
  waterborne; solventborne; urethane; spar varnish; semi-transparent; deck stain; wood sealer; chalk paint;
  rust preventive; refinish; touch-up; protective coatings; performance coatings; paint manufacturer; color chart;
  color matching; ral; mildew resistant; brush or roller; gel stain; danish oil; sanding sealer; reducer; ceiling paint;
  masonry sealer
2861: >-
  pyrolysis; carbonization; retort kiln; hardwood lump; binchotan; hookah coals; long burning; grilling; fixed carbon;
  colophony; oleoresin; terpenes; alpha-pinene; rosin esters; pyroligneous; mimosa extract
2865: >-
  aromatics; btx; colorants; color index; pigment blue; pigment red; pigment yellow; anthraquinone; vinyl sulfone;
  h-acid; wash fastness; light fastness; presscake; pigment dispersions; mdi; tdi; pta; nitration; tar distillation;
  rhodamine; tartrazine
2869: >-
  steam cracker; olefins; derivatives; oxygenates; acetyls; ketones; aldehydes; glycols; anhydrides; monomers;
  building blocks; cas number; purity; hplc grade; boiling point; flash point; methyl; ethyl; butyl; benzyl; isotank;
  esterification; hydrogenation; fluorination; fluorochemicals; r-410a; r-134a; hfo; biorefinery; ethanol plant;
  gallons per year; dry mill; renewable fuels; fuel standard; rins; cellulosic; transesterification; methyl esters;
  distillers corn oil; fermentation; renewable chemicals; bio-based chemicals; commodity chemicals;
  petrochemical complex; chemical producer; gas-to-liquids; dimethicone; excipients; biocatalysis;
  industrial biotechnology; synthesis
2873: >-
  46-0-0; haber-bosch; ammonia synthesis; nitrogen complex; prills; uan 32; urease inhibitor; nitrification inhibitor;
  blue ammonia; nitrogen producer; biuret; 21-0-0; natural gas feedstock; side-dress
2874: >-
  18-46-0; 11-52-0; 10-34-0; p2o5; wet process; phosphogypsum; gypstack; acidulation; granulation plant;
  available phosphate; tsp; ssp; concentrated phosphates; crop nutrients
2875: >-
  10-10-10; 20-20-20; n-p-k; guaranteed analysis; weed and feed; bloom booster; controlled release; tomato feed;
  plant spikes; all-purpose plant; coco coir; mycorrhizae; raised bed mix; soilless; bulk blend; fertigation; chelated;
  plant nutrition; feeds for months; garden soil
2879: >-
  emulsifiable concentrate; wettable powder; suspension concentrate; post-emergent; selective; broadleaf; systemic;
  mode of action; residual control; restricted use; atrazine; dicamba; glufosinate; paraquat; imidacloprid; permethrin;
  bifenthrin; cypermethrin; deltamethrin; fipronil; abamectin; spinosad; azoxystrobin; mancozeb; chlorothalonil;
  tebuconazole; bromadiolone; deet; picaridin; bacillus thuringiensis; aphids; grubs; powdery mildew; blight; roaches;
  wasps; bed bugs; kills on contact; bait stations; crop science; biologicals; technical material; knockdown
2891: >-
  bond strength; bonds; bonding; cure time; open time; set time; fixture time; two-part; dries clear; lap shear; rtv;
  neutral cure; acetoxy; paintable; gap filling; non-sag; anaerobic; methacrylate; ms polymer; instant adhesive;
  glue stick; school glue; fabric glue; cartridge; mixing nozzle; tackifier; expanding foam; underfill; encapsulants;
  green strength
2892: >-
  velocity of detonation; initiation systems; bulk emulsion; packaged explosives; petn; rdx; hmx; nitroglycerin;
  energetics; shaped charges; non-electric; delay timing; blasting services; fragmentation; magazine storage
2893: >-
  process colors; spot colors; ink kitchen; tack; rub resistance; heatset; coldset; energy-curable; eco-solvent;
  led-curable; low migration; flush colors; ink maker; pigment ink; drawdown; ink vehicle
2895: >-
  n330; n220; n550; n660; reinforcing filler; tread grade; carcass grade; jetness; iodine adsorption; furnace process;
  feedstock oil; tail gas; soot; beaded black
2899: >-
  formulated chemicals; additives; performance chemicals; formulator; oxygen scavenger; antiscalant; algaecide;
  pool shock; chlorine tablets; clarifier; ph increaser; demulsifier; friction reducer; octane booster;
  injector cleaner; fuel stabilizer; 50/50 prediluted; ice melt; superplasticizer; water reducer; air entraining;
  no-clean flux; afff; bloom strength; aromatherapy; steam distilled; therapeutic grade; frankincense; joss sticks;
  sparklers; aerial shells; iodized; kosher salt; vape juice; nicotine salt; electronic chemicals; photoresist;
  cmp slurry; construction chemicals; production chemicals
2911: >-
  refiner; refinery; downstream; crack spread; throughput; barrels per day; crude slate; catalytic cracking;
  hydrocracker; coker; crude distillation; hydrotreater; turnaround; refining margin; distillates; octane; cetane;
  unleaded; ulsd; jet a-1; blendstocks; rack sales; integrated oil; refining and marketing; oil major; complexity index;
  en590; fuel terminals
2951: >-
  hma; superpave; binder course; surface course; wearing course; rap; pg 64-22; drum plant; mix design;
  performance grade; cutback; cationic emulsion; tons of mix; macadam
2952: >-
  laminated shingles; dimensional shingles; granules; algae resistant; wind warranty; impact rated; starter strip;
  bundles per square; sbs modified; app modified; base sheet; self-adhered; 30 lb felt; fibered; dampproofing
2992: >-
  5w-30; 10w-40; 0w-20; 15w-40; 80w-90; sae; iso vg; full synthetic; synthetic blend; high mileage; viscosity index;
  nlgi; extreme pressure; anti-wear; atf; dot 4; aw 46; moly; polyurea grease; drain interval; pour point; soluble oil;
  lube; blender; tribology; multigrade; dry lube
2999: >-
  calciner; petcoke; cpc; recarburizer; carbon raiser; green coke; real density; ovoids; manufactured solid fuel;
  firelog; wax blender; slab wax; melt point; container wax
3011: >-
  tread; treadwear; sidewall; load index; speed rating; ply rating; rim diameter; tubeless; mud-terrain; summer tire;
  touring tire; studless; sipes; wet grip; hydroplaning; rolling resistance; tyre; presta; schrader; clincher;
  steer tire; drive tire; replacement tires; tiremaker; r16; r17; bead
3021: >-
  wellies; gumboots; mid-calf boot; waterproof rubber; molded eva; toe post; thong sandal; slides; plimsolls;
  vulcanized sole; high-top canvas; rubber toe cap; pull-on boot; muck; injection-molded footwear; deck boots
3052: >-
  working pressure; burst pressure; bend radius; wire braid; spiral wire; inner tube; kink resistant; 100r2; two-wire;
  discharge hose; soaker hose; expandable hose; ght; ribbed belt; cogged; synchronous belt; pitch length; top width;
  ply belt; cleated belt; cover grade; fluid conveyance
3053: >-
  durometer; buna-n; fkm; cross section; as568; double lip; garter spring; cartridge seal; seal faces; full face;
  ring gasket; compressed fiber; non-asbestos; kammprofile; braided packing; stuffing box; sealing solutions; v-ring;
  quad ring; compression set; valve cover gasket; leak-tight
3061: >-
  shore a; durometer; elastomeric components; overmolded rubber; deflashing; cure press; nvh; isolators; bobbin mounts;
  bulb seal; d-profile; sponge profile; glass run; vulcanized joints; custom elastomer; rubber molder; lsr
3069: >-
  powder-free; textured fingertips; beaded cuff; ambidextrous; exam grade; latex-free; natural rubber latex; lubricated;
  reservoir tip; slow flow; orthodontic nipple; food-grade silicone; helium quality; interlocking tiles;
  recycled rubber; cloth inserted; skirtboard; closed cell; vulcanized; calendered; dipped goods; glove maker; 3/2mm;
  non-slip rubber; chew toy
3081: >-
  gauge; micron; mil; hand wrap; machine film; pre-stretched; centerfold; biaxially oriented; bopet; cpp; coextruded;
  corona treated; haze; dart impact; cast acrylic; twinwall; multiwall; masked both sides; poly sheeting; film extruder;
  calendered film; release film; paint protection
3082: >-
  extruded; extruder; durometer tubing; od x id; multi-lumen; shrink ratio; polyolefin tubing; u-channel; j-channel;
  cut to length; pla filament; 1.75mm; spool; uhmw strip; lineals; dual durometer; trimmer line; fep tubing
3083: >-
  hpl; nema grade; postforming grade; backer sheet; melamine overlay; resin-impregnated; press plates; g-11; gpo-3;
  linen phenolic; dielectric strength; prepreg; solid phenolic; woodgrain laminate; frp panel
3084: >-
  schedule 40; schedule 80; sdr 35; sdr 11; c900; dwv; bell end; gasketed joint; butt fusion; pe100; pe4710; pex-a;
  oxygen barrier; dual wall; upvc; pressure class; stormwater; pipe extrusion; drain tile; potable water
3085: >-
  neck finish; 28-410; 24-410; 38-400; boston round; cosmo round; bullet bottle; packer bottle; f-style; wide mouth;
  stretch blow; extrusion blow; gram weight; hot-fill; rpet; handleware; rigid packaging; carafe bottle
3086: >-
  closed-cell; open-cell; pcf density; ild; high resilience; viscoelastic; slabstock; bun stock; convoluted; egg crate;
  xps; polyiso; r-value; foam-in-place; end caps; hot wire; shape molded; plank foam; wedge panels; foam sheet;
  protective packaging; pick and pluck
3087: >-
  compounder; twin-screw; let-down ratio; carrier resin; regrind; repro pellets; pcr content; talc-filled;
  mineral-filled; impact modified; halogen-free; engineered materials; liquid color; washed flake; strand pelletizing;
  specialty compounds
3088: >-
  alcove; freestanding tub; soaking tub; drop-in; left drain; right drain; gelcoat; hydrotherapy jets; air bath;
  low threshold; neo-angle; direct-to-stud; bathware; portable spa; lounger seat; granite composite; integral bowl
3089: >-
  injection molder; custom molder; molded; press tonnage; clamp force; two-shot; gas assist; cavities;
  cleanroom molding; rotomolded; thermoformed; pressure forming; twin-sheet; ultrasonic welding; resin transfer; frp;
  polypropylene; polyethylene; abs plastic; bpa-free; shatterproof; airtight lid; snap-on lid; latching lid; stackable;
  nestable; microwave safe; meal prep; clear plastic; organizer bins; drawer organizer; wastebasket; flip-top cap;
  child-resistant; trigger sprayer; lotion pump; dispensing closures; tamper-evident; portion cups; hinged container;
  disposable forks; party cups; zip ties; slip x slip; pvc elbow; capped composite; dutch lap; rigid plastics;
  plastics manufacturer; plastics processor; returnable packaging; rain barrel; sheet protectors; bubble roll;
  dish rack; watering can; ice cube tray; cutting mat
3111: >-
  aniline; semi-aniline; pull-up; corrected grain; veg tan; sides; shoulders; double butts; ounce weight; drum dyed;
  liming; beamhouse; retanning; fleshing; tanner; shell cordovan; pebbled; square feet hide; latigo
3131: >-
  lasts; lasting; skiving; clicking; closed uppers; half soles; top lifts; midsoles; insole board; stiffeners;
  sock liners; rands; heel blocks; quarters; sole bends
3142: >-
  indoor outdoor sole; fleece-lined; shearling lined; faux fur lining; open back; closed back; cozy; slip-on scuff;
  fuzzy; suede sole; boiled wool; mule slipper; around the house
3143: >-
  cap toe; wingtip; penny loafer; tassel loafer; moc toe; plain toe; blake stitch; leather sole; lug sole;
  composite toe; electrical hazard; metatarsal; logger; roper; wellington work; resoleable; shoemaker; bootmaker;
  wide width; eee; desert boot
3144: >-
  heel height; block heel; kitten heel; pointed toe; peep toe; almond toe; ankle strap; booties; over-the-knee;
  wide calf; d'orsay; court shoes; strappy; gladiator; flatform; padded footbed; shaft height; fashion footwear
3149: >-
  midsole; outsole; heel drop; mesh upper; knit upper; cushioning; carbon plate; pronation; trail running; trainers;
  firm ground; turf shoes; spikeless; court shoe; lace-up; little kid; big kid; first walker; light-up;
  athletic footwear; footwear brand; sportswear company
3151: >-
  keystone thumb; grain cowhide; split cowhide; cashmere-lined; silk-lined; drivers; tig gloves; aramid stitched;
  shirred wrist; choppers; peccary; fourchettes; glover; ropers; elkskin
3161: >-
  spinner wheels; telescoping handle; tsa lock; expandable; hardside; softside; checked bag; cabin size; underseat;
  overhead bin; polycarbonate shell; packing cubes; laptop compartment; trolley sleeve; rollaboard; travel goods;
  gig bag; daypack; padded dividers
3171: >-
  strap drop; detachable strap; chain strap; gold-tone hardware; saffiano; pebbled leather; quilted; flap bag;
  turn-lock; magnetic snap; interior zip pocket; dust bag; minaudiere; baguette bag; satchel; designer bags;
  luxury leather goods; accessories brand
3172: >-
  bifold; trifold; card slots; id window; bill compartment; zip-around; slim wallet; minimalist wallet; coin pocket;
  continental wallet; dopp kit; quick release strap; lug width; folio case; cardholder; kiss lock
3199: >-
  saddle tree; cantle; pommel; girth; cinch; headstall; browband; noseband; martingale; breast collar; dressage;
  stirrup leathers; saddler; hand-tooled; iwb; owb; concealed carry; leathercraft; equestrian; rolled leather
3211: >-
  float line; tin bath; lehr; jumbo sheets; soda-lime; cullet; pyrolytic; sputter coated; visible transmittance;
  solar heat gain; stock sheets; cold repair; glassmaker; extra clear; obscure glass
3221: >-
  flint; amber glass; antique green; cork finish; crown finish; lug finish; punt; claret bottle; straight-sided jar;
  regular mouth; wide mouth; swing top; woozy; flacon; gob; container glass; type i glass; returnable bottles;
  lightweighting
3229: >-
  hand-blown; mouth-blown; lead-free crystal; highball; old fashioned glass; rocks glass; coupe; flute; goblet; snifter;
  pint glass; stemless; carafe; barware; drinkware; glassworks; paperweight; lampwork; e-glass; fusion draw;
  specialty glass; opal glass
3231: >-
  igu; heat-strengthened; pvb interlayer; polished edge; pencil edge; argon filled; warm edge; ceramic frit; frosted;
  acid-etched; frameless; full-length mirror; vanity mirror; anti-fog; 9h hardness; electrochromic; auto-dimming;
  beaker; erlenmeyer; graduated cylinder; volumetric flask; glass fabricator; windscreen
3241: >-
  clinker; kiln line; preheater; precalciner; raw meal; grinding station; cement terminals; type i/ii; type il; opc;
  cem i; 42.5; blaine; cementitious; cement producer; clinker factor; alternative fuels; heavy building materials
3251: >-
  modular brick; queen size brick; wirecut; tumbled; sand-faced; extruded brick; frogged; severe weathering;
  tunnel kiln; brickworks; brickmaker; fired clay; brick slips; facing bricks; cored
3253: >-
  rectified; pei rating; bullnose; 12x24; marble look; matte tile; polished porcelain; penny round; hexagon; zellige;
  encaustic look; frost resistant; shade variation; through-body; mesh-mounted; slip rating; listello;
  square feet carton
3255: >-
  super duty; high duty; medium duty; pyrometric cone equivalent; grog; chamotte; splits; arch brick; wedge brick;
  aluminosilicate; saggers; hot face; checker brick; ifb
3259: >-
  mission tile; s-tile; pantiles; plain tiles; interlocking clay; vcp; salt-glazed; baguettes; faience; flue tile;
  terra cotta restoration; hip tiles; jacking pipe
3261: >-
  elongated bowl; round front; gpf; comfort height; two-piece toilet; one-piece toilet; rough-in; trapway; skirted;
  rimless; soft-close seat; siphon jet; close-coupled; cistern; undermount lavatory; overflow; commode; sanitaryware
3262: >-
  place setting; dinner plate; salad plate; service for four; coupe plate; rim soup; charger plate; gold rim;
  translucent; chip resistant; creamer and sugar; tureen; demitasse; tabletop; dishwasher safe; teacup
3263: >-
  reactive glaze; hand-painted; transferware; faience; delftware; dolomite; 11 oz mug; novelty mug; cereal bowl;
  butter dish; spoon rest; pie dish; crackle glaze; underglaze; sublimation mug
3264: >-
  creepage distance; flashover; cantilever strength; wet process porcelain; disc insulator; hollow insulator;
  96% alumina; zirconia; silicon nitride; green machining; advanced ceramics; pzt; mnzn; ltcc; dielectric; co-fired
3269: >-
  wheel-thrown; hand-thrown; kiln-fired; glazed; potter; raku; drainage hole; saucer; bud vase; cachepot; slip cast;
  wood-fired; ceramicist; tagine; fermenting crock; raschig rings; collectible figurine
3271: >-
  8x8x16; stretcher block; half block; cap block; segmental wall; hardscapes; paving stones; tumbled pavers; edgers;
  dry-cast; block plant; aac; normal weight; turf block; masonry products
3272: >-
  precaster; rcp; wet cast; pretensioned; casting beds; risers and cones; flared end; headwalls; handholes;
  spun concrete; gfrc; wheel stops; lap siding; just add water; mortar mix; spandrels; sleepers; drainage structures
3273: >-
  slump; 4000 psi; cubic yards; mixer trucks; mix design; batching; readymix; rmc; compressive strength; pump mix;
  drum mixer; water-cement ratio; dispatch; yards poured; heavy materials
3274: >-
  calcination; lime kiln; cao; available lime; slaking; milk of lime; type s; hydrate; flue gas treatment; steel flux;
  dolime; limewash; nhl; lime producer
3275: >-
  type x; 5/8 inch; tapered edge; greenboard; lightweight panel; mold resistant; synthetic gypsum; board plant;
  calciner; hemihydrate; setting compound; all-purpose mud; skim plaster; paper-faced; abuse resistant
3281: >-
  honed; leathered; flamed; bush-hammered; bookmatched; veining; edge profile; ogee; waterfall edge; 3cm; templating;
  bridge saw; remnants; ledger panel; memorials; mausoleum; inscription; stone fabricator; calacatta; quartzite
3291: >-
  grit; 80 grit; 120 grit; assorted grits; zirconia alumina; ceramic grain; open coat; hook and loop; psa disc;
  wet or dry; type 27; depressed center; arbor hole; max rpm; vitrified bond; resin bond; stock removal; deburring;
  0000; sanding sheets
3292: >-
  chrysotile; amosite; crocidolite; asbestos fiber; asbestos-containing; ac sheets; corrugated asbestos; woven lining;
  compressed asbestos; lagging; white asbestos; asbestos packing
3295: >-
  325 mesh; micronized; particle size; functional fillers; extenders; gcc; surface-treated; jet milled; metakaolin;
  clumping; scoopable; sorbent; oil dry; spherical graphite; cenospheres; performance minerals; toll grinding
3296: >-
  r-13; r-19; r-30; r-value; kraft-faced; unfaced; batts; loose-fill; noncombustible; nrc; lay-in; tegular;
  mineral fiber; all-service jacket; cavity slab; loft roll; fiberizing; ceiling systems
3297: >-
  basic brick; tabular alumina; spinel; low cement castable; thermal shock; slag resistance; ladle lining; shrouds;
  stopper rods; purge plugs; flow control; campaign life; azs; dry vibratable; hot face
3299: >-
  phlogopite; gfrg; ceiling rose; fibrous plaster; mgo board; microporous; boule; flame fusion; hpht; cvd diamond;
  moissanite; sapphire growth; engineered stone; scratch coat; cold cast
3312: >-
  steelmaker; steel producer; steelworks; integrated mill; mini-mill; blast furnace; basic oxygen; eaf; melt shop;
  continuous caster; hot strip mill; ladle metallurgy; crude steel; hot metal; tons shipped; ferrous scrap;
  metal spread; hrc; a36; a572; a516; s355; 4140; grade 60; g90; tmt bars; deformed bar; mill test report; heat number;
  specialty steel; coke battery
3313: >-
  submerged arc furnace; ferroalloy smelter; fesi; femn; fecr; high-carbon; medium-carbon; aluminothermic; cored wire;
  noble alloys; bulk alloys; lumpy; manganese alloys; silica fume
3315: >-
  16d; 8d; penny size; smooth shank; screw shank; bright finish; clipped head; paper tape collated; 21 degree; sinkers;
  box nails; wire gauge; patented wire; pc strand; low relaxation; drawn wire; hot-dipped nails
3316: >-
  crc; 1018; 1045; 12l14; 1215; 1095; blue tempered; full hard; quarter hard; skin pass; slit edge; tgp;
  bright annealed; close tolerance; reroller
3317: >-
  a53; a106; a500; a513; api 5l; api 5ct; schedule 40; sch 80; nominal bore; wall thickness; plain end; beveled ends;
  threaded and coupled; random lengths; hss; smls; tubulars; premium connections; pilger; cold drawn seamless;
  tubular products
3321: >-
  class 30; 65-45-12; 80-55-06; green sand; cupola; no-bake; molding line; shakeout; inoculation; grey iron; sg iron;
  hubless; push-on joint; traffic rated; metalcasting; ni-hard; pouring
3322: >-
  temper carbon; malleablizing; annealing cycle; grade 32510; a47; a220; a197; cupola malleable; white iron anneal;
  en-gjmb; en-gjmw; thin-section castings
3324: >-
  wax pattern; wax injection; shell building; dewax; ceramic slurry; wax tree; soluble core; 17-4; cf8m;
  as-cast tolerance; air melt; precision casting; burnout
3325: >-
  wcb; lcb; a216; a148; a27; hadfield; cf8m; risering; solidification modeling; arc melting; aod; pour weight;
  jobbing foundry; fettling; radiographed castings
3331: >-
  grade a cathode; flash smelting; tankhouse; electrorefining; anode slimes; converter; anode furnace;
  treatment and refining; custom smelter; cathode sheets; 99.99% copper; starter sheets
3334: >-
  potline; potroom; hall-heroult; prebake; reduction cells; casthouse; cryolite; aluminium smelter; regional premium;
  value-added billet; hydro-powered; aluminium; smelting capacity
3339: >-
  electrowinning; roast-leach; kroll process; pidgeon process; good delivery; troy ounce; 999.9; fine gold;
  assay certificate; zone refining; 5n purity; shg; class 1 nickel; siemens process; hydrometallurgy; pyrometallurgy;
  minted bar
3341: >-
  scrap-based; remelt; rotary furnace; reverberatory; salt slag; adc12; specification alloys; used beverage cans;
  sweeps; fire assay; urban mining; sn63; sac305; ingot maker; waelz; recycled metal
3351: >-
  c110; c360; c260; c122; type l; type k; type m; soft temper; hard drawn; half hard; pancake coil; level wound;
  line set; etp; ofhc; cupronickel; copper semis
3353: >-
  5052; 3003; 6061-t6; 7075; 2024; 5083; h32; h14; mill finish; auto body sheet; rolled products; cast plate;
  checker plate; alclad; continuous cast coil; aluminium sheet
3354: >-
  6063; 6063-t5; 6005a; 6082; extrusion press; billet; die library; circle size; 2020 profile; v-slot; clear anodized;
  custom shapes; porthole die; aluminium profiles; soft alloy
3355: >-
  ec grade; 1350; 6201; 8000 series; 2011-t3; 6262; 9.5 mm; rod coils; cast and rolled; drawn rod; hex bar;
  impact extrusion slugs; mechanical alloy rod
3356: >-
  ti-6al-4v; grade 5; grade 2 titanium; alloy 625; alloy 718; c-276; alloy 400; nichrome; vacuum arc remelting;
  vacuum induction; specialty alloys; high-performance alloys; specialty metals; tzm; az31; controlled expansion;
  superelastic; bezel wire
3357: >-
  awg; kcmil; conductor; stranded; solid copper; xlpe; pvc jacket; 600v; 12/2; 14/2; with ground; nm-b; uf-b; xhhw;
  soow; plenum; riser rated; cat5e; cat6a; twisted pair; utp; rg6; lszh; direct burial; loose tube; os2; om4;
  hvdc cable; 1000 ft; pull box; cable maker; multicore
3363: >-
  hpdc; a383; a360; adc12; locking force; shot weight; porosity; impregnation; trim press; die caster; megacasting;
  draft angle; lightweighting; aluminium die cast
3364: >-
  zamak 3; zamak 5; za-8; za-12; za-27; az91d; am60; gooseneck; flash-free; four-slide casting; net shape zinc;
  thixomolded
3365: >-
  356-t6; 319; a357; 535; gravity die; dry sand; precision sand; degassing; grain refining; nonferrous foundry;
  cast and machined; aluminium castings; counter-pressure
3366: >-
  c932; sae 660; c954; c836; c863; red brass; leaded bronze; bearing bronze; cored bar; patina; sculpture foundry;
  bell metal; bismuth bronze
3369: >-
  equiaxed; vacuum cast; hot section; airfoils; rammed graphite; skull melting; az91e; ze41; ceramic cores;
  sacrificial anodes; lead ballast; structural castings
3398: >-
  rockwell; hrc; case depth; quench; oil quench; gas quench; decarburization; distortion control; metallurgical lab;
  pyrometry; ams 2750; cqi-9; age hardening; through hardening; hip; heat treater
3399: >-
  gas atomized; water atomized; plasma atomized; spherical powder; particle size distribution; apparent density;
  flowability; tap density; prealloyed; leafing; dendritic; powder feedstock; metallization paste
3411: >-
  canmaker; canmaking; drawn and ironed; 202 end; stay-on tab; necking; double seam; bpa-ni; brite cans; slim cans;
  can bodies; billion cans; slip lid; hinged tin; monobloc; friction lid
3412: >-
  bung; 2 inch bung; bolt ring; lever lock; rolling hoops; chime; epoxy phenolic; 1a1; 1a2; half barrel; sankey;
  keg spear; corny; industrial packaging; 200 liter
3421: >-
  full tang; high carbon stainless; damascus; santoku; nakiri; gyuto; bolster; serrated; edge retention; blade length;
  drop point; tanto; liner lock; fixed blade; pocket clip; sheath; knife block; five-blade; lubricating strip;
  double edge; close shave; thinning shears; bladesmith; cutler; vg-10
3423: >-
  chrome vanadium; cr-v; drop forged; sae and metric; 1/2 drive; 3/8 drive; 1/4 drive; 6-point; 12-point; deep socket;
  impact socket; 72-tooth; ratcheting; breaker bar; extension bar; box end; open end; crowfoot; phillips; slotted;
  magnetic tip; bit set; ball end; allen; cushion grip; hickory handle; fiberglass handle; ball peen; dead blow;
  framing hammer; lineman's; diagonal cutters; slip joint; tongue and groove; jaw capacity; jaw opening; throat depth;
  retractable blade; snap-off; bastard cut; cold chisel; center punch; nail set; spokeshave; gouge; torpedo level;
  chalk line; bypass pruner; secateurs; tines; d-handle; mattock; weeder; tamper; notched trowel; ft-lb;
  blow molded case; toolmaker; tradesmen; 1000v insulated
3425: >-
  tpi; teeth per inch; tooth count; kerf; thin kerf; arbor; atb; triple chip; hook angle; raker set; t-shank;
  segmented rim; continuous rim; turbo rim; drive links; ripping; fine finish; demolition blade; tenon saw
3429: >-
  satin nickel; oil-rubbed bronze; matte black; polished brass; keyed alike; keyed entry; passage; privacy; dummy;
  single cylinder; double cylinder; backset; strike plate; keyway; pin tumbler; master key; rekeyable; hardened shackle;
  grade 1; keyless entry; night latch; cylindrical lock; rim lock; euro cylinder; escutcheon; rosette; self-closing;
  soft close; full extension; ball bearing slide; undermount slide; center-to-center; bar pull; cup pull; radius corner;
  strap hinge; pivot; flush bolt; cane bolt; draw latch; swivel caster; total lock; top plate; leveling feet;
  corner brace; mending plate; hurricane tie; post base; worm drive; camlock; carabiner; quick link; d-ring; pad eye;
  working load limit; vacuum insulated; double-wall tumbler; keeps drinks cold; ironmongery; architectural hardware;
  access solutions; door opening solutions; mounting screws included
3431: >-
  single bowl; double bowl; 16 gauge; 18 gauge; apron front; farmhouse sink; top mount; sound dampening; drainboard;
  workstation sink; three-compartment; bottle filler; porcelain enameled; slipper tub; ligature resistant; bottom grid
3432: >-
  gpm; single-handle; two-handle; widespread; centerset; single hole; pull-down; pull-out sprayer; gooseneck; high arc;
  deck plate; ceramic disc; rain shower; spray settings; diverter; pressure balance; trim kit; rough-in valve;
  slide bar; brushed nickel; flapper; tailpiece; supply line; sillcock; brassware; tapware
3433: >-
  btu; afue; modulating; mbh; turndown; direct vent; vent-free; standing pilot; piezo ignition; firebox; flue collar;
  catalytic combustor; hearth products; log burner; panel radiator; evacuated tube; flat plate collector; heats up to;
  central heating
3441: >-
  shop drawings; steel detailing; beam line; aisc certified; tonnage; fab shop; shop primed; base plates; connections;
  steelwork; fabricate and erect; wind towers; utility structures; tubular poles; offshore jackets; solar trackers;
  racking systems
3442: >-
  knock-down frame; 90 minute; hinge prep; vision lite; honeycomb core; thermally broken; curtain slats; coiling door;
  carriage house; insulated sections; high-speed door; bi-fold; tilt and turn; impact-rated; u-factor; single hung;
  door sweep; fenestration
3443: >-
  asme code; section viii; u-stamp; mawp; api 650; ul 142; double wall tank; aboveground; dished heads; manway;
  tube bundle; tubesheet; tema; brazed plate; finned tube; jacketed; field-erected; hrsg; steam generation; boilermaker;
  small modular reactor; hydrotest; clad plate; heat transfer equipment; gallon tank
3444: >-
  gauge steel; galvanized sheet; turret punch; fiber laser; flat pattern; bend radius; hardware insertion; spot welding;
  formed parts; plenum; register boot; rectangular duct; snap lock; drip edge; k-style; r-panel; exposed fastener;
  fab shop; tinsmith; w-beam
3446: >-
  pickets; balusters; top rail; infill; scrollwork; finials; hand-forged; blacksmith; stringers; pan stairs;
  cage ladder; bearing bars; serrated grating; ringlock; walk-through frame; return grille; misc metals
3448: >-
  pemb; rigid frame; clear span; red iron; eave height; girts; bolt-together; snow load; roof pitch; lean-to;
  barndominium; vertical roof; metal building systems; sandwich panels; hoop house
3449: >-
  bar bending schedule; rebar detailing; placing drawings; k-series; lh-series; bridging; z purlin; c purlin;
  pre-punched; roll former; mullions; stick system; diamond mesh; mechanical splices; facade systems
3451: >-
  swiss-type; bar stock; bar capacity; guide bushing; cam-operated; six-spindle; knurling; cross drilling;
  high-volume turning; turned components; decolletage; secondary operations; free-machining
3452: >-
  grade 5; grade 8; class 8.8; class 10.9; a325; b7; 18-8; a2-70; zinc plated; yellow zinc; unc; unf; thread pitch;
  coarse thread; fine thread; fully threaded; m6; m8; m10; m12; 1/4-20; 3/8-16; 1/2-13; pan head; flat head;
  button head; truss head; hex washer head; bugle head; countersunk; star drive; square drive; nylon insert; acorn nut;
  jam nut; coupling nut; castle nut; t-nut; fender washer; split lock; wedge anchor; sleeve anchor; drop-in anchor;
  shoulder screw; thumb screw; grip range; retaining ring; circlip; din 933; din 912; cold forming; thread rolling;
  fastening systems; box of 100
3462: >-
  grain flow; forged; forging press; drop hammer; ring rolling; upsetter; billet heating; flashless; warm forging; 4340;
  a105; rough machined; near-net; forgemaster; die sinking
3463: >-
  forged aluminum; forged titanium; 7050; 2014; 2618; c377; forging brass; hot die; beta forging; no-draft;
  rotating parts; hot stamped brass; forged billet
3465: >-
  tier 1; body structures; closures; press hardening; tailor-welded blanks; transfer press; tandem line; hemming;
  underbody; welded assemblies; ppap; vehicle platforms; replacement panel; patch panel; e-coated
3466: >-
  26mm; oxygen absorbing; plastisol liner; safety button; pilfer-proof; 30x60; flip-off; tear-off; regular mouth lids;
  press-twist; lithographed caps; closure liner; crown seal
3469: >-
  stamper; press tonnage; coil-fed; coining; piercing; in-die tapping; eyelet parts; lead frames; staggered holes;
  open area; tri-ply; clad cookware; hard-anodized; nonstick; induction compatible; oven safe; skillet; saute pan;
  dutch oven; roasting pan; muffin pan; loaf pan; springform; half sheet; hotel pan; tongs; ladle; grater; step can;
  tool chest; pfoa-free
3471: >-
  plater; trivalent; hexavalent; type ii; type iii; mil-a-8625; chem film; salt spray hours; embrittlement relief;
  plating thickness; nickel strike; high phos; selective plating; plating baths; bright dip; surface finishing; anodizer
3479: >-
  galvanizer; zinc kettle; a123; batch oven; pretreatment; masking; coater; custom coater; cathodic electrocoat;
  prepainted; toll coating; thermal barrier; hardfacing; dip-spin; job coater; cure oven; tin coated tools
3482: >-
  grain; fmj; full metal jacket; hollow point; soft point; boat tail; muzzle velocity; fps; rounds per box; 12 gauge;
  22 lr; 5.56; .308; 45 acp; boxer primed; ballistic coefficient; birdshot; subsonic; ammo; shotshells
3483: >-
  155mm; 120mm; 105mm; 81mm; high explosive; armor-piercing; sabot; proximity fuze; load assemble pack;
  insensitive munitions; ammunition plant; medium caliber; precision-guided; submunitions; demilitarization
3484: >-
  caliber; barrel length; twist rate; striker-fired; single action; double action; pump-action; over-under;
  chambered in; picatinny; handguard; bolt carrier; optics ready; iron sights; round capacity; buttstock; gunmaker;
  firearms manufacturer; rifling; shooting sports
3489: >-
  weapon systems; autocannon; chain gun; main gun; smoothbore; autoloader; muzzle; elevation and traverse; rate of fire;
  armament; arsenal; towed gun; close-in weapon; shoulder-fired; indirect fire
3491: >-
  gate; flanged; threaded ends; rising stem; non-rising stem; os&y; bolted bonnet; class 150; class 300; class 600;
  pn16; dn50; wog; cwp; full port; reduced port; two-piece; three-piece; trunnion; floating ball; wafer; lug style;
  triple offset; double offset; resilient seated; metal seated; ptfe seats; swing check; dual plate; lift check; wedge;
  disc; stem; handwheel; lever operated; gear operated; quarter-turn; multi-turn; cv; normally closed; pilot operated;
  set pressure; bubble-tight; fire-safe; api 6d; api 600; wcb body; fugitive emissions; severe service; flow control;
  double block; inverted bucket; valve automation; isolation valve; three-way
3492: >-
  spool valve; 4/3; 5/2; open center; closed center; monoblock; sectional valve; subplate; d03; cetop; ng6; pilot check;
  sequence valve; poppet; orb; orfs; bspp; 37 degree; code 61; flat face; bite type; push-in; one-touch; swivel elbow;
  bulkhead; frl; motion and control; fluid connectors
3493: >-
  multi-leaf; spring pack; eye to eye; center bolt; camber; arch; spring rate; 5160; shot peened; hot coiled;
  slipper spring; double eye; lowering springs; add-a-leaf
3494: >-
  npt; bspt; mnpt; fnpt; 90 degree elbow; 45 degree elbow; long radius; street elbow; concentric; eccentric;
  hex bushing; hex nipple; reducing tee; cross; stub end; lap joint; raised face; ring joint; b16.5; b16.9; a234; a105;
  3000 lb; sweat; wrot copper; push-fit; pex crimp; hose barb; ferrule; tri-clamp; black iron; grooved coupling;
  mechanical joint; clevis hanger; riser clamp; saddle; spectacle blind; lead-free brass; male adapter; female adapter;
  pvf; rpz; vacuum breaker; mixing valve; stop and waste; bolt circle; olet; transition fitting; flexible connector;
  piping components; instrumentation fittings
3495: >-
  free length; spring rate; wire diameter; solid height; active coils; closed and ground; initial tension; hook ends;
  left-hand wound; chrome silicon; 302 stainless; springmaker; deflection; spring assortment
3496: >-
  mesh count; opening size; plain weave; dutch weave; vinyl coated; wire gauge; 7x19; 6x19; iwrc; swaged; proof coil;
  grade 70; grade 80; cattle panel; hinge joint; concertina; chrome wire; wire shelf; remesh; chisel point; jumbo clips;
  binder clips; wirework; wire former; slide-out tray
3497: >-
  heavy duty foil; non-stick foil; cutter box; pop-up sheets; steam pan; half size; board lids; smoothwall;
  wrinkle wall; cold form; alu-alu; 24k leaf; gilding; transfer leaf; loose leaf; aluminium foil; tinfoil
3498: >-
  isometrics; spool drawings; b31.3; b31.1; orbital welding; weld maps; centerline radius; rotary draw; beading;
  weld inches; pipe shop; 3d bends; hot bending; tubular assemblies; close nipple
3499: >-
  fire rating; locking bolts; relocker; pry-resistant; biometric safe; lock box; type ia; duty rating; rungs;
  reach height; multi-position; n52; n42; ndfeb; pull force; gauss; magnetized; pot magnet; mim;
  compacting and sintering; oil-impregnated; vesa; full motion mount; hairpin legs; retractable belt; full cone;
  flat fan; metal decor
3511: >-
  megawatt; mw; heat rate; simple cycle; hot gas path; rotor diameter; hub height; onshore wind; direct drive;
  pitch control; yaw; wicket gates; run-of-river; extraction steam; power generation equipment; turbine manufacturer;
  installed fleet; service agreements
3519: >-
  horsepower; displacement; tier 4; stage v; turbocharged; aftercooled; common rail; four-stroke; inline six;
  bore and stroke; ohv; recoil start; horizontal shaft; vertical shaft; long shaft; tiller steer; medium-speed;
  lean burn; overhaul kit; engine maker; marine propulsion; aftertreatment
3523: >-
  pto; three-point hitch; category 1; drawbar; mfwd; working width; row units; coulters; shanks; sweeps; gangs;
  boom width; bale chamber; draper; grain tank; autosteer; precision ag; no-till; drip tape; emitters; pivots; headgate;
  squeeze chute; nipple drinkers; teat cups; box blade; bale spear; implements; farm machinery; ag equipment; growers;
  row crop
3524: >-
  cutting width; cutting deck; self-propelled; mulching; side discharge; bagger; cutting height; hydrostatic; two-stage;
  auger; clearing width; bump feed; straight shaft; backpack blower; boundary wire; yard; lawnmower; turf care; tines;
  grass cutting
3531: >-
  operating weight; bucket capacity; dig depth; breakout force; rated operating capacity; zero tail swing;
  quick coupler; auxiliary hydraulics; rops; track shoes; cutting edges; ripper; telescopic boom; lattice boom;
  outriggers; platform height; mewp; padfoot; screed; hydraulic thumb; compact equipment; construction machinery;
  jobsite; dozer; digger; access equipment; line pull
3532: >-
  comminution; closed side setting; mantle; concave; jaw plates; mill liners; hpgr; tonnes per hour; screen media;
  dth hammer; top hammer; button bits; lhd; hard rock; soft rock; load and haul; sluice box; shaking table;
  mining technology
3533: >-
  api 6a; downhole; drill string; bottom hole assembly; bop; annular; tubing head; casing head; frac stack; fluid end;
  flow iron; hammer union; iron roughneck; float collar; bridge plug; sliding sleeve; subsea trees; umbilicals;
  rod lift; pressure control; completion tools; oilfield products
3534: >-
  hoistway; landings; stops; car capacity; gearless; mrl; counterweight; overspeed governor; guide rails; pit depth;
  destination dispatch; vertical transportation; people flow; balustrade; two-post; four-post; curved rail; stairlift
3535: >-
  belt width; feet per minute; slider bed; zero pressure; motor driven roller; lineshaft; troughing; skatewheel;
  incline; diverts; merges; cross-belt; flighting; dense phase; dilute phase; intralogistics; warehouse automation;
  take-up; infeed
3536: >-
  ton capacity; lift height; span; top running; runway; load chain; hook block; festoon; pendant; duty class; cmaa; eot;
  under hook; come-along; slewing jib; lifting equipment; beam trolley
3537: >-
  mast; triplex; sideshift; load center; counterbalance; cushion tire; fork length; narrow aisle; stand-up rider;
  lowered height; agv; amr; goods-to-person; shuttle system; warehouse trucks; sack truck; utility cart; scissor table;
  lift truck dealers; convertible dolly
3541: >-
  spindle speed; spindle taper; cat40; bt40; tool changer; axis travel; swing over bed; between centers; chuck size;
  sub-spindle; y-axis; box ways; rapid traverse; vmc; hmc; mill-turn; pallet changer; dro; tailstock;
  machine tool builder; kw fiber laser; conversational control
3542: >-
  tonnage; bed size; shut height; strokes per minute; ram; bolster; gap frame; straight side; h-frame; back gauge;
  crowning; bending length; four-post press; die cushion; slip roll; box and pan; english wheel; press builder
3543: >-
  shrink allowance; draft; parting line; core prints; gating; runners and risers; patternmaker; pattern plates;
  tooling board; mahogany pattern; follow board; printed sand
3544: >-
  moldmaker; toolroom; diemaker; core and cavity; p20; h13; d2; tryout; first shots; class 101; slides and lifters;
  sprue bushing; guide pins; die buttons; stripper plate; strip layout; mold flow; conformal cooling; unscrewing mold;
  toolmaking; mould
3545: >-
  flutes; 4 flute; solid carbide; hss; cobalt; m42; tialn; altin; jobber length; split point; ball nose; corner radius;
  helix; shank diameter; length of cut; indexable; cnmg; chipbreaker; coolant through; spiral point; er32; morse taper;
  shrink fit; three-jaw; soft jaws; vernier; go no-go; feeler gauge; metalcutting; tooling systems
3546: >-
  brushless; 18v; 20v max; 12v; bare tool; tool only; battery and charger; keyless chuck; variable speed; in-lbs;
  sds-plus; sds-max; no-load speed; bpm; opm; corded; amp motor; drill driver; combo kit; paddle switch; random orbit;
  miter saw; plunge router; heat gun; bar length; framing nailer; battery platform
3547: >-
  four-high; two-high; 20-high; roll gap; gauge control; roughing stand; finishing block; laying head; looper;
  flying shear; screwdown; roll pass; coilbox; metallurgical plant; mill revamps
3548: >-
  duty cycle; amperage; gmaw; gtaw; smaw; e6013; e7018; er70s-6; er308l; gasless; spool gun; hot start; lift arc; pulse;
  contact tip; gas lens; ground clamp; filler metal; multiprocess; oxy-acetylene; pilot arc; reflow; welding and cutting
3549: >-
  decoiler; slitter head; tension stand; looping pit; coil car; capstan; bull block; rod breakdown; double twist;
  strander; take-up; flying cutoff; indexing dial; poka-yoke; assembly automation
3552: >-
  weft insertion; picks per minute; dobby; shedding; creel; blowroom; drafting; ring travelers; sinkers; needle bed;
  feeders; stenter; soft flow; liquor ratio; hoop size; spinning preparation
3553: >-
  rip fence; riving knife; cast iron table; helical cutterhead; sliding table; scoring blade; rip capacity; dust port;
  spoilboard; vacuum table; nesting; throat plate; log diameter; board scanning; spindle moulder; woodshop
3554: >-
  wet end; dry end; press section; shoe press; dryer cans; forming section; reel; trim width; creping; single facer;
  double backer; log saw; embosser; machine rebuilds; doctoring; fiber line
3555: >-
  impressions per hour; sheet size; perfector; print units; inking system; dampening; plate cylinder; blanket cylinder;
  register control; central impression; inline finishing; platen; squeegee; flash dryer; press manufacturer; web tension
3556: >-
  sanitary design; washdown; hygienic design; kg per hour; spiral mixer; planetary mixer; depositor; enrober; proofer;
  rack oven; tunnel oven; vacuum tumbler; brine injector; mincer; cheese vat; unitank; brite tank; mash tun; destemmer;
  scraped surface; former; food processors; processing lines
3559: >-
  wafer fab equipment; semicap; lithography; euv; etch; deposition; atomic layer; cvd; pvd; mocvd; epitaxy; cmp;
  process chambers; 300mm; advanced packaging; wafer handling; front-end; chipmakers; capital equipment; installed base;
  clamping force; shot size; tie bar; screw and barrel; l/d ratio; all-electric; twin screw; powder bed fusion;
  binder jetting; build volume; fluid bed; high shear granulator; glass-lined; wiped film; electrode coating;
  pem electrolyzer; lockstitch; walking foot; smt line
3561: >-
  gpm; total head; feet of head; max lift; impeller; volute; npsh; suction; discharge; solids handling; non-clog;
  close-coupled; sealless; wetted parts; api 610; ansi pump; aodd; float switch; deep well; shallow well; effluent;
  utility pump; transfer pump; pump curve; fluid handling; pump manufacturer; flow rate
3562: >-
  2rs; zz; 6203; 6205; 608; abec; c3 clearance; bore; inner ring; outer ring; raceway; cup and cone;
  dynamic load rating; double row; single row; sealed; shielded; 52100; chrome steel; ucp; plummer block;
  adapter sleeve; rolling elements; engineered bearings
3563: >-
  scfm; cfm; max psi; single-stage; two-stage; gallon tank; pancake; oil-lubricated; oil-injected; receiver; unloader;
  intercooler; aftercooler; free air delivery; ultimate vacuum; torr; mbar; pumping speed; gravity feed; spray tip;
  compressed air; vsd compressor
3564: >-
  cfm; static pressure; backward inclined; forward curved; belt drive; upblast; tubeaxial; vaneaxial; drum fan;
  air mover; merv; merv 13; pleated; 20x25x1; ulpa; pulse jet; filter bags; weld fume; source capture; air movement;
  particulate; sones; flue gas; indoor air quality
3565: >-
  bottles per minute; packs per minute; vffs; hffs; piston filler; auger filler; monoblock; changeover; end-of-line;
  secondary packaging; impulse sealer; seal bar; chamber sealer; l-bar; print and apply; wrap-around;
  modified atmosphere; turntable wrapper; packaging lines
3566: >-
  gear ratio; reduction ratio; output torque; backlash; diametral pitch; module; pressure angle; number of teeth;
  hobbing; agma; service factor; hollow shaft; parallel shaft; c-face; hypoid; involute; gearing; drive technology
3567: >-
  hot zone; temperature uniformity; max temperature; refractory lined; car bottom; pusher; roller hearth; retort;
  walk-in oven; recirculating; integral quench; watt density; sheath; silicon carbide elements; heat trace; rto;
  thermal processing; induction coil
3568: >-
  keyway; finished bore; taper lock; qd bushing; spider insert; misalignment; ansi 40; chain pitch; connecting link;
  simplex; duplex chain; hub; sprag; freewheel; spring-applied; heim joint; oil-impregnated bronze; flanged bushing;
  linear motion; power transmission; torque rating
3569: >-
  micron rating; beta ratio; filter element; string wound; melt blown; pleated cartridge; depth filter; backwash;
  filter cake; solid-liquid separation; dew point; pressure swing; six-axis; payload; reach; cobot; end effector;
  teach pendant; robotics; machine tending; k-factor; pendent; deluge; clean agent; lifting range; jack stands;
  bale weight; dual shaft; high shear; impeller mixer; filtration and separation; diversified industrial;
  engineered products; factory automation
3571: >-
  processor; cpu; cores; ghz; ram; gb ram; ddr4; ddr5; ssd storage; integrated graphics; discrete graphics; motherboard;
  operating system; preinstalled; ultrabook; convertible; touchscreen laptop; backlit keyboard; battery life; 14-inch;
  15.6-inch; full hd; wi-fi 6; small form factor; barebone; mid tower; liquid cooled; 1u; 2u; rackmount; dual socket;
  hot-swap bays; redundant power; ecc memory; baseboard management; compute nodes; hyperscale; rack-scale;
  hyperconverged; petaflops; qubits; x86; arm-based; system on module; com express; vpx; mini-itx; pc maker;
  computer manufacturer; computing systems; client devices; home computer; microcomputer; mining rig; e-reader; tpm
3572: >-
  terabyte; tb; gb; sata; sas; m.2; 2280; pcie gen4; 2.5-inch; 3.5-inch; 7200 rpm; read speed; write speed; mb/s; iops;
  tbw; 3d nand; tlc; microsd; sdxc; uhs-i; class 10; usb 3.2; pen drive; nas; drive bays; diskless; fibre channel;
  iscsi; deduplication; snapshots; petabyte; exabytes; nearline; areal density; enterprise storage; flash storage;
  data protection; storage systems; cmr; hamr; cache; hardware encryption; compactflash; disk drive; scale-out;
  block storage; file storage; unstructured data
3575: >-
  vdi; terminal emulation; vt100; 3270; 5250; rdp; green screen; endpoint; host computer; kiosk enclosure;
  self check-in; remote desktop; diskless client
3577: >-
  dpi; ppm; duplex printing; auto document feeder; monochrome; all-in-one printer; ink tank; print speed; paper tray;
  print scan copy; direct thermal; 203 dpi; auto cutter; 1d 2d; imager; refresh rate; 144hz; response time; ips panel;
  qhd; 4k monitor; ultrawide; curved monitor; displayport; 27-inch; keycaps; hot-swappable switches; tenkeyless; qwerty;
  rgb backlit; optical sensor; scroll wheel; programmable buttons; usb receiver; plug and play; usb-c;
  multiport adapter; 1080p webcam; gddr6; vram; pcie card; pressure levels; heated bed; hotend; fdm; passthrough;
  hand tracking; gaming gear; pc accessories; automatic identification; data capture; imaging and printing;
  expansion card
3578: >-
  emv; chip and pin; nfc payments; tap to pay; magstripe; pci pts; countertop terminal; smart terminal;
  customer display; till; cash handling; bill counter; counterfeit detection; note cassettes; through-the-wall;
  self-service banking; 12-digit; two-line display; tax keys; cash automation
3579: >-
  cross-cut; micro-cut; strip-cut; sheet capacity; p-4; jam proof; laminating pouches; warm-up time; punch capacity;
  three-hole; full strip; desktop stapler; punch clock; time cards; daisy wheel; foot pedal; indicia;
  letters per minute; guillotine; business machines; mailstream; optical scan
3581: >-
  selections; spirals; mdb; cashless; coin changer; glass front; vend; bean-to-cup; telemetry; unattended retail;
  micro market; drop sensor; coin-op; bottle deposit
3582: >-
  lb capacity; g-force; hard mount; soft mount; stack dryer; vended laundry; card-operated; opl; chest ironer;
  batch washer; perc; dry-to-dry; buck press; moisture retention; multi-housing
3585: >-
  seer; seer2; eer; hspf; btu; tonnage; ton unit; r-410a; r-32; r-454b; r-290; inverter compressor; split system;
  condenser; evaporator; line set; multi-zone; ceiling cassette; scroll compressor; hermetic; variable speed; two-stage;
  upflow; afue; economizer; cooling capacity; hvac; hvacr; climate control; climate solutions; thermal management;
  liquid cooling; cold chain; auto defrost; self-contained; bottom mount; lbs per day; low-gwp; applied systems; unitary
3586: >-
  forecourt; hanging hardware; automatic nozzle; breakaway; pay at pump; retail fueling; blender pump; pulser;
  gallons per hour; stroke length; chemical feed; solenoid-driven; pistol grip; preset meter; fueling systems
3589: >-
  foodservice equipment; nsf listed; countertop commercial; full-size pans; fry pots; oil capacity; open burners;
  cook and hold; bain marie; group head; racks per hour; warewashing; back of house; grain capacity; ion exchange;
  brine tank; carbon block; sediment filter; tds; gpd; under sink; whole house; replacement cartridge; point-of-use;
  reduces chlorine; activated sludge; mbbr; water technology; walk-behind scrubber; ride-on; squeegee; recovery tank;
  cleaning path; psi gpm; turbo nozzle; in-bay automatic; wash tunnel
3592: >-
  bore size; compression height; compression ratio; dome; flat top; skirt coating; ring lands; oversize; hypereutectic;
  gudgeon pin; four-barrel; venturi; float bowl; main jet; choke; carb; stem diameter; power cylinder
3593: >-
  bore; stroke; rod diameter; retracted length; clevis; cross tube; trunnion mount; nfpa; iso 15552; cushioned;
  magnetic piston; chrome rod; gland; 3000 psi; spring return; scotch yoke; multi-stage
3594: >-
  cc/rev; cubic inch displacement; swashplate; pressure compensated; open circuit; closed loop; sae a; splined shaft;
  case drain; charge pump; low-speed high-torque; reservoir; hpu; mobile hydraulics; two-stage pump; clockwise rotation
3596: >-
  tare; legal for trade; ntep; oiml; readability; weighing capacity; graduation; weighing platform; weigh; body fat;
  bmi; body composition; step-on; grams and ounces; loss-in-weight; pitless; weighing technology
3599: >-
  tight tolerances; machinists; machined; made to print; customer drawings; 3-axis; 4-axis; 5-axis; cad/cam; gd&t;
  first article; cmm inspection; as9100; one-offs; low volume; billet; exotic alloys; mills and lathes;
  reverse engineering; jobbing; subcontract machining; precision engineering; precision components; instant quote;
  on-demand manufacturing; turning and milling; work envelope; engine rebuilding; cylinder head resurfacing;
  thrill rides; annular corrugated; bladder accumulator
3612: >-
  kva; mva; primary voltage; secondary voltage; windings; tap changer; delta-wye; onan; impedance; bil; core and coil;
  amorphous core; liquid-immersed; 480v; no-load loss; encapsulated; programmed start; k-factor; grid equipment
3613: >-
  single pole; double pole; 3-pole; amp breaker; interrupting rating; kaic; mccb; mcb; rcbo; afci; trip unit;
  thermal-magnetic; main breaker; main lug; plug-on; bolt-on; draw-out; arc-resistant; sf6; time-delay fuse;
  fast-acting; fusible; nema 3r; ul 508a; power distribution; circuit protection; consumer unit; e-house;
  electrification
3621: >-
  hp; rpm; tefc; odp; nema frame; 56c; ie3; premium efficiency; inverter duty; service factor; insulation class;
  foot mounted; shaft diameter; capacitor start; shaded pole; bldc; pmsm; holding torque; nema 17; coreless;
  running watts; starting watts; dual fuel; electric start; prime power; backup power; sound attenuated; avr;
  rotating machines
3624: >-
  uhp electrodes; graphitization; baking furnace; pitch impregnation; nipples; fine grain; extruded graphite;
  electrographite; brush holder; pan-based; 3k tow; intermediate modulus; nanotubes; nanoplatelets; glassy carbon;
  specialty graphite
3625: >-
  coil voltage; spdt; dpdt; normally open; auxiliary contact; din rail; 24vdc; contact rating; ice cube relay; vfd;
  sensorless vector; ladder logic; digital inputs; analog outputs; modbus; fieldbus; ethercat; inductive; pnp; npn;
  sensing distance; 22mm; selector switch; e-stop; star-delta; reversing starter; motion control; industrial automation;
  rotary encoder; machine safety
3629: >-
  pure sine wave; mppt; pwm; string inverter; hybrid inverter; off-grid; double conversion; line-interactive;
  battery backup; va rating; runtime; level 2; evse; j1772; ccs; nacs; ocpp; charging network; float charge;
  battery maintainer; jump starter; qi charging; kvar; solid oxide; proton exchange; power electronics; critical power;
  rapid shutdown
3631: >-
  self-cleaning; sealed burners; slide-in; freestanding range; broiler; bake element; air fry mode; smoothtop;
  radiant elements; griddle burner; continuous grates; cooking zones; turntable; sensor cook; defrost; cooking area;
  side burner; sear; grilling; offset smoker; rotisserie; pyrolytic; outdoor cooking
3632: >-
  cu ft; frost-free; no frost; crisper; door bins; ice maker; water dispenser; spill-proof shelves; reversible door;
  fingerprint resistant; manual defrost; garage ready; dual zone; bottle capacity; panel ready; fridge freezer;
  major appliances; white goods
3633: >-
  wash cycles; spin speed; agitator; impeller; drum capacity; steam cycle; sensor dry; lint filter; ventless;
  wrinkle prevent; detergent dispenser; quick wash; load sensing; kg load; direct drive; laundry pair
3634: >-
  auto shut-off; keep warm; programmable; watts; speed settings; pulse; glass carafe; 12-cup; brew strength; steam wand;
  15 bar; burr; 2-slice; 4-slice; browning; crumb tray; boil-dry; cordless kettle; quart capacity; nonstick basket;
  presets; tilt-head; dough hook; smoothies; masticating; dishwasher-safe parts; countertop appliance; oscillating;
  reversible blades; downrod; tip-over; overheat protection; heat settings; cool mist; ultrasonic mist; cadr; true hepa;
  soleplate; steam burst; ionic; tourmaline; diffuser attachment; flat iron; swivel cord; foil shaver; rotary shaver;
  guide combs; sonic; brush heads; shiatsu; percussive; small domestic appliances; housewares
3635: >-
  suction power; pa suction; air watts; dust cup; dustbin; crevice tool; brushroll; beater bar; self-emptying;
  lidar mapping; carpets and hardwood; swivel steering; anti-tangle; cord rewind; floor care; upholstery tool;
  vacuum bags
3639: >-
  uef; first hour rating; recovery rate; anode rod; 50 gallon; power vent; on-demand hot water; geyser; place settings;
  third rack; dba; top control; stainless tub; spray arms; continuous feed; grind chamber; built-in stitches;
  buttonhole; presser feet; drop-in bobbin; needle threader; free arm
3641: >-
  a19; e26; e27; e12; gu10; mr16; br30; par38; t8; t5; medium base; watt equivalent; soft white; daylight; warm white;
  2700k; 5000k; lumens; dimmable; rated life; ballast bypass; bi-pin; edison; frosted bulb; h7; h11; lamp maker
3643: >-
  duplex; 15 amp; 20 amp; 125v; nema 5-15; tamper-resistant; self-grounding; decorator; single-pole; three-way switch;
  back wire; side wire; twist lock; hospital grade; spec grade; lever connector; spade; quick disconnect; ferrules;
  compression lug; split bolt; screw terminal; smart plug; momentary; mc4; wire range
3644: >-
  single gang; two gang; knockouts; old work; new work; mud ring; octagon box; handy box; set screw connector;
  compression connector; lb body; locknut; trade size; imc; nema 4x; in-use cover; blank cover; ladder tray;
  strut channel; strain relief; cable management; innerduct; deadend
3645: >-
  drum shade; linen shade; semi-flush; 3-light; 5-light; bulbs not included; hardwired; plug-in sconce; adjustable cord;
  canopy; seeded glass; crystal drops; sputnik; arc lamp; gooseneck; touch control; pull chain; finial; ambient light;
  foyer; dining room light; sloped ceiling
3646: >-
  lumens per watt; 0-10v; dali; dlc listed; 2x4 troffer; ufo; selectable cct; cri; ugr; wraparound; strip fixture;
  wall washer; direct indirect; photometric; ies files; 120-277v; emergency driver; lighting controls;
  specification grade; solid-state lighting; daylight harvesting
3647: >-
  low beam; high beam; projector housing; drl; dot sae; amber lens; smoked lens; stop turn tail; sequential; halo;
  driver side; passenger side; adaptive beam; rear combination; flash patterns; spot flood combo; pod lights;
  signal lighting
3648: >-
  dusk to dawn; photocell; ip65; shoebox; cobra head; high mast; pole mount; beam distance; candela; turbo mode;
  rechargeable torch; dmx; gobo; par can; wash light; rgbw; full spectrum; ppfd; exit sign; egress; 5050; cuttable;
  addressable; uplight; roadway lighting
3651: >-
  4k uhd; hdr; qled; 55-inch; 65-inch; hdmi arc; surround sound; 5.1; 7.1; watts per channel; rms; ohms;
  frequency response; woofer; tweeter; midrange; crossover; bookshelf; floorstanding; bass; noise cancelling; anc;
  over-ear; in-ear; true wireless; charging case; playtime; multi-room; voice assistant; dac; hi-res audio; audiophile;
  phono; tonearm; belt drive; am/fm; double din; head unit; cardioid; condenser mic; xlr; phantom power; lavalier;
  studio monitors; audio interface; line array; effects pedal; pro audio; home entertainment; sound quality; class d
3652: >-
  180 gram; 33 rpm; 45 rpm; gatefold; remastered; reissue; tracklist; b-side; liner notes; jewel case; digipak;
  studio album; box set; splatter vinyl; recording artists; recorded music; ep; double lp
3661: >-
  sip; dect; poe phone; line keys; handset; caller id; call waiting; landline; fxs; fxo; pstn; t1; isdn; docsis; vdsl;
  gpon; xgs-pon; fiber access; roadm; coherent optics; sonet; optical networking; packet-optical; softswitch;
  customer premises equipment; broadband access; telecom carriers; unified communications; wireline
3663: >-
  uhf; vhf; mhz; ghz; dbi; omnidirectional; yagi; mimo; lte; 5g; radio access network; open ran; millimeter wave;
  backhaul; p25; dmr; tetra; push-to-talk; frs; gmrs; channels; satcom; ku-band; ka-band; earth station; unlocked;
  dual sim; handset maker; amoled; rear camera; mesh wi-fi; dual-band; sdi; playout; atsc; dvb; iptv; video delivery;
  dome camera; bullet camera; night vision; onvif; nvr; pan tilt; mission-critical communications;
  wireless infrastructure; mobile operators; m2m; datalink
3669: >-
  addressable; conventional panel; photoelectric; ionization; interconnected; notification appliance; initiating device;
  sounder; 85 db; life safety; pir; zones; tamper switch; arm and disarm; door station; aspirating; fall detection;
  signal heads; preemption; interlocking; positive train control; wayside; intelligent transportation; public warning
3671: >-
  12ax7; el34; 6l6; kt88; matched pair; preamp tube; power tube; new old stock; filament; plate voltage;
  transconductance; getter; octal; twt; vacuum electronics; photocathode; nixie
3672: >-
  layer count; enig; hasl; osp; solder mask; silkscreen; gerber; blind vias; buried vias; via-in-pad; trace width;
  stackup; copper weight; plated through-hole; ipc class 3; high tg; panelization; flying probe; board house; pwb
3674: >-
  fabless; chipmaker; semiconductor company; foundry; wafer; fab; process node; nanometer; cmos; finfet; bicmos;
  silicon; die; tape-out; design wins; ip cores; soc; mcu; risc-v; 32-bit; system-in-package; chiplets; flip chip; osat;
  assembly and test; integrated device manufacturer; nand; nor flash; dimm; serdes; phy; ldo; buck converter;
  gate driver; op amp; adc; pmic; rf front-end; baseband; n-channel; p-channel; rds on; forward voltage; soic; qfn; bga;
  sot-23; to-220; tqfp; tape and reel; evaluation board; sic; gan; wide bandgap; compound semiconductor;
  indium phosphide; silicon photonics; sfp; qsfp; photovoltaic; pv modules; topcon; perc; heterojunction; half-cut;
  module efficiency; ingots and wafers; perovskite; gigawatts shipped
3675: >-
  microfarad; uf; nf; pf; capacitance; x7r; c0g; np0; esr; ripple current; rated voltage; dielectric; radial leaded;
  snap-in; 0603; 0805; x2 class; farad; self-healing
3676: >-
  ohm; kohm; resistance value; 1/4 watt; 1% tolerance; tcr; axial; 0402; 1206; linear taper; audio taper; cermet;
  multi-turn; beta value; clamping voltage; aluminum housed; milliohm
3677: >-
  inductance; microhenry; uh; mh; saturation current; dcr; shielded inductor; ferrite core; turns ratio; self-resonant;
  q factor; magnetics; drum core; e-core; leakage inductance; bobbin; potted
3678: >-
  pitch; positions; 2.54mm; pin count; male female; receptacle; plug housing; mating cycles; gold-plated contacts;
  right angle; crimp contact; idc; bayonet; push-pull; 38999; mezzanine; zif; keystone; n-type; lc connector;
  interconnect; signal integrity; panel mount; shrouded
3679: >-
  ems provider; pcba; smt; turnkey assembly; new product introduction; design for manufacturability; ipc-a-610; aoi;
  conformal coat; high-mix; odm; contract manufacturer; system integration; ac-dc; output voltage; regulated;
  open frame; constant current; wall charger; gan charger; power delivery; fast charging; charging cable; braided cable;
  80 plus; patch cord; pigtail; harness assembly; capacitive touch; character lcd; lvds; nits; microdisplay; flat panel;
  display maker; tcxo; ocxo; frequency control; ppm stability; insertion loss; vswr; bandpass; rf and microwave;
  breakout board; metal dome; heat sink; uhf tag; electromechanical; subassemblies
3691: >-
  mah; amp hour; ah; kwh; cold cranking amps; cca; group size; reserve capacity; maintenance-free; lifepo4; li-ion;
  lipo; nimh; nmc; 18650; 21700; prismatic; pouch cell; cylindrical cells; energy density; cycle life;
  depth of discharge; c-rate; built-in bms; anode; cathode; electrolyte; silicon anode; lithium-metal; gigafactory; gwh;
  cell manufacturer; energy storage; motive power; reserve power; vrla; flooded; long-duration; portable charger
3692: >-
  1.5v; 3v lithium; cr2032; cr2025; cr123a; lr44; lr6; sr626sw; size 312; c cell; shelf life; leak-proof;
  long-lasting power; mercury-free; single-use; do not recharge; high-drain
3694: >-
  iridium; platinum tip; heat range; pre-gapped; coil-on-plug; coil pack; hei; cdi; misfire; amp alternator;
  high output; gear reduction starter; bendix; rectifier regulator; rotating electrical; core charge; ecu; ecm;
  camshaft sensor
3695: >-
  cd-r; cd-rw; dvd-r; dvd+r; bd-r; spindle pack; 700mb; 4.7gb; write-once; native capacity; compressed capacity; worm;
  barium ferrite; minidv; vhs; c90; inkjet printable
3699: >-
  16/3; 12/3; sjtw; lighted end; joules; outlets; flat plug; iec c13; booster cables; belt drive opener; rolling code;
  swing gate; slide gate; maglock; wiegand; proximity card; key fob; energizer; mini lights; icicle lights; full flight;
  motion platform; simulation and training; photonics; wavelength; femtosecond; nanosecond; q-switched; diode-pumped;
  beam quality; galvo; 40 khz; thrust motor; weapons detection; directed energy
3711: >-
  carmaker; automotive manufacturer; marque; model year; assembly plant; vehicle deliveries; vehicles sold; nameplates;
  dealer network; crossover; coupe; convertible; station wagon; crew cab; all-wheel drive; 4x4; mpg; driving range;
  plug-in hybrid; battery electric; zero-emission; new energy vehicles; supercar; luxury vehicles; trim level; class 8;
  gvwr; commercial vehicles; low-floor; pumper; aerial ladder; tactical vehicles; start of production; concept car;
  robotaxi
3713: >-
  upfitter; body builder; chassis cab; cab-to-axle; cutaway; liftgate; headache rack; tool compartments; dry freight;
  rear loader; side loader; packer body; tipper; hooklift; work trucks; coachbuilder; mechanics truck; vocational
3714: >-
  direct fit; oe replacement; oe quality; fitment; bolt-on; front left; rear right; driver side; passenger side;
  year make model; ceramic pads; semi-metallic; drilled and slotted; wheel cylinder; brake line; strut assembly;
  coilover; monotube; stabilizer link; idler arm; pitman arm; steering knuckle; hub assembly; half shaft;
  ring and pinion; limited slip; clutch kit; pressure plate; release bearing; valve body; cat-back; headers; downpipe;
  resonator; oxygen sensor; mass airflow; cold air intake; spin-on; thermostat housing; lifters; harmonic balancer;
  supercharger; bolt pattern; offset; lug; beam blade; floor liners; bull bar; fender flares; spoiler; receiver hitch;
  skid plate; tier 1 supplier; automotive supplier; automakers; light vehicle production; content per vehicle;
  powertrain; driveline; drivetrain; chassis systems; thermal systems; e-mobility; adas; occupant safety; ride control;
  emission control; automotive aftermarket; iatf 16949; commercial vehicle
3715: >-
  53-foot; kingpin; landing gear; tandem axle; tri-axle; air ride; sliding tandem; swing doors; logistic posts;
  crossmembers; side skirts; detachable gooseneck; step deck; dot 406; semi-trailer; trailer manufacturer;
  underride guard; curtainsider
3716: >-
  motorhome; slide-outs; sleeps; cab-over bunk; wet bath; fresh water tank; leveling jacks; house batteries; coach;
  floorplan; van life; boondocking; captain's chairs; rv manufacturer; shore power
3721: >-
  airframer; aircraft manufacturer; planemaker; type certificate; first flight; narrowbody; widebody; single-aisle;
  twin-engine; wingspan; cruise speed; nautical miles; takeoff weight; useful load; aircraft deliveries; air taxi;
  urban air mobility; vertical takeoff; unmanned aircraft systems; uas; loitering; flight time; return to home; fpv;
  flight test; aerospace and defense; monoplane; biplane
3724: >-
  aero engine; pounds of thrust; bypass ratio; hot section; high-pressure turbine; low-pressure turbine;
  life-limited parts; shop visits; time between overhaul; fadec; shaft horsepower; engine programs; aircraft propulsion;
  cooling holes; abradable; time on wing; geared fan
3728: >-
  shipset; airframe; aerospace supplier; as9100; nadcap; flight-critical; line-fit; retrofit; stc; rotables; bulkheads;
  stringers; leading edge; spoilers; stabilizers; bonded assemblies; honeycomb panels; cabin interiors; build rates;
  commercial aerospace; aerospace aftermarket; sole-source; proprietary components; airworthiness
3731: >-
  shipbuilder; newbuild; keel laying; slipway; graving dock; sea trials; deadweight; dwt; gross tonnage; hull blocks;
  outfitting; naval architecture; classification society; destroyers; corvettes; cutters; dockyard;
  launched and christened; nuclear-powered; fpso; orderbook
3732: >-
  loa; beam; deadrise; draft; transom; bowrider; cuddy; flybridge; deep-v; helm; swim platform; livewell; tritoon;
  sloop; monohull; sit-on-top; gelcoat; boatyard; boatbuilder; recreational boats; boating; towboat; shipwright
3743: >-
  railcar builder; carbuilder; covered hopper; trainsets; emu; dmu; metro cars; tractive effort; axle load;
  standard gauge; aar; draft sill; bolsters; side frames; brake shoes; rail transit; freight rail; railcar deliveries;
  wagons; coaches
3751: >-
  hardtail; full suspension; 29er; 700c; groupset; drivetrain; 21-speed; cassette; chainring; bottom bracket; headset;
  seatpost; dropper; hydraulic disc; step-through; fat tire; pedal assist; mid-drive; throttle; carbon frame; wheelset;
  v-twin; cc engine; swingarm; cruiser; enduro; motocross; slip-on exhaust; two-wheelers; cycling; riders; kickstand
3761: >-
  orbit; low earth orbit; orbital launch; payload capacity; small-lift; heavy-lift; launch cadence; first stage;
  rideshare; constellation; smallsat; space systems; human spaceflight; in-space; missile defense; air defense;
  standoff; precision strike; defense contractor; prime contractor; icbm; space company
3764: >-
  specific impulse; thrust; hot fire; static fire; lox; methalox; hypergolic; hydrazine; staged combustion;
  regeneratively cooled; propellant grain; electric propulsion; delta-v; xenon; in-space propulsion
3769: >-
  space-qualified; flight heritage; radiation-hardened; ablative; multilayer insulation; separation ring;
  hold-down release; copv; deployables; isogrid; thermal vacuum; space infrastructure; canards; outgassing
3792: >-
  dry weight; hitch weight; bunkhouse; slide-out; sleeps; power awning; dinette; outdoor kitchen; gray tank; black tank;
  half-ton towable; towables; rving; tri-fold cover; bed cover; rooftop tent
3795: >-
  combat vehicles; armoured; reactive armor; active protection; survivability; lethality; hull and turret; tracked;
  land systems; ballistic protection; mine blast; torsion bar suspension; ifv; mbt
3799: >-
  powersports; off-road vehicles; sxs; 4wd quad; dump bed; lsv; golf car; lifted cart; sled; track length; ramp gate;
  single axle; bumper pull; v-nose; slant load; bunk trailer; tongue jack; 2 inch coupler
3812: >-
  defense contractor; c4isr; isr; situational awareness; aesa; x-band; electro-optical; eo/ir; target acquisition;
  jamming; radar warning; undersea warfare; towed array; mission systems; warfighter; ads-b; tcas; glass cockpit; ahrs;
  fiber optic gyro; rtk; waypoints; chirp; side imaging; nmea; point cloud; perception; synthetic aperture;
  positioning navigation timing; defense technology; national security
3821: >-
  benchtop; rcf; microcentrifuge; swing-bucket; rotor; orbital shaker; stir bar; pipette tips; multichannel; microliter;
  class ii; face velocity; sash; ductless hood; epoxy resin tops; -80; gravity convection; autoclavable; labware;
  sample preparation; 0.1 mg; petri; cryogenic storage; lab automation
3822: >-
  setpoint; c-wire; heat pump compatible; 7-day; geofencing; heat cool stages; bacnet; ddc; bms; zoning; remote sensors;
  building controls; smart buildings; txv; hot surface igniter; spring return; energy savings; demand response
3823: >-
  4-20 ma; hart; loop-powered; process connection; span; full scale; psig; bourdon; liquid filled; dial size;
  diaphragm seal; type k; pt100; rtd; guided wave; intrinsically safe; sil 2; process automation; field instruments;
  dcs; measurement and control; process industries; turndown; wetted materials; 1/16 din
3824: >-
  amr; ami; advanced metering; multi-jet; nutating disc; pulse output; encoder register; non-revenue water;
  meter reading; custody transfer; cubic feet; resettable; six-digit; metrology; utility billing; step counter;
  gauge cluster
3825: >-
  true rms; auto-ranging; cat iii; continuity; bandwidth; sample rate; gs/s; waveform; trigger; dbm; phase noise;
  s-parameters; megohmmeter; non-contact voltage; source measure; pxi; gpib; ate; device under test; wafer sort;
  burn-in; test handlers; obd2; code reader; network test; electronic measurement; kwh meter; otdr
3826: >-
  life science tools; spectroscopy; chromatography; mass spec; lc-ms; gc-ms; uhplc; triple quadrupole; time-of-flight;
  uv-vis; near-infrared; absorbance; fluorescence; detection limit; c18; qpcr; next-generation sequencing; long-read;
  single-cell; spatial biology; proteomics; genomics; flow cells; 96-well; karl fischer; cuvette;
  instruments and consumables; research use only; sample throughput
3827: >-
  magnification; objective lens; 10x42; field of view; eye relief; exit pupil; fully multi-coated; bak-4; roof prism;
  moa; mrad; first focal plane; parallax; focal length; aperture; refractor; reflector; equatorial mount; achromatic;
  plano-convex; trinocular; anti-reflection; dichroic; scratch-dig; diamond turning; sport optics; f/2.8; optomechanical
3829: >-
  measuring range; nist traceable; ndt; phased array; load frame; rockwell; brinell; vickers; charpy; lvdt;
  piezoelectric; triaxial; lel; multi-gas; bump test; pm2.5; decibel; self-leveling; cross line; rotary laser;
  prism pole; wind speed; rainfall; instant read; meat probe; emissivity; thermal imager; microsievert; search coil;
  condition monitoring; test and measurement; metrology; sensing solutions; environmental chamber
3841: >-
  medical technology; medtech; medical device company; 510(k); premarket approval; minimally invasive; interventional;
  endovascular; percutaneous; transcatheter; peripheral vascular; neurovascular; thrombectomy; angioplasty; atherectomy;
  drug-eluting; vascular access; picc; foley; french size; luer lock; luer slip; needle gauge; hypodermic; needleless;
  stopcock; drip chamber; extension set; butterfly needle; sterile single-use; radiopaque; hydrophilic coating; lumen;
  nitinol; laparoscopy; arthroscopy; surgeons; physicians; operating room; cath lab; iso 13485; reusable autoclavable;
  serrated jaws; mayo; metzenbaum; kelly; cuffed; aneroid; upper arm; systolic; hemodialysis; drug delivery devices;
  urology; procedure volumes; glucometer; suture anchor; tissue resection
3842: >-
  non-sterile; sterile pads; non-adherent; hydrocolloid; alginate; foam dressing; transparent dressing; self-adherent;
  cohesive wrap; kinesiology tape; wound care; negative pressure; exudate; absorbable; polyglactin; colostomy;
  skin barrier; mmhg; graduated compression; ankle brace; wrist brace; walker boot; plantar fasciitis; insoles;
  immobilizer; orthosis; afo; myoelectric; amputee; orthopaedic; total knee; total hip; arthroplasty; acetabular;
  pedicle screw; interbody; spinal fusion; bone graft; orthobiologics; trauma and extremities; musculoskeletal;
  implantable; transport chair; footrests; quad cane; commode chair; shower chair; durable medical equipment;
  behind-the-ear; receiver-in-canal; hearing loss; earloop; 3-ply; niosh; p100; half facepiece; papr; nrr;
  ratchet suspension; self-retracting lifeline; dorsal d-ring; auto-darkening; isolation gown; level iiia;
  plate carrier; pfd; worker safety
3843: >-
  dentists; dentistry; restorative; endodontic; orthodontic; prosthodontic; periodontal; operatory; chairside;
  contra-angle; air turbine; friction grip; light-cured; flowable; shade a2; glass ionomer; etchant; alginate;
  polyvinyl siloxane; gutta percha; apex locator; archwire; malocclusion; osseointegration; saliva ejector;
  prophy angle; matrix bands; digital dentistry; crowns and bridges
3844: >-
  radiographic; kvp; mas; flat panel detector; focal spot; rotating anode; bucky; cone beam; cbct; tomosynthesis; dexa;
  low dose; radiology; radiotherapy; radiosurgery; linac; multileaf; dual-energy; security screening; cobalt-60
3845: >-
  cardiac rhythm; arrhythmia; atrial fibrillation; electrophysiology; neuromodulation; spinal cord stimulation;
  deep brain; vagus nerve; pulse generator; transcranial; 12-lead; ekg; spo2; nibp; heart rate; biphasic; doppler;
  transducer; sonography; magnetic resonance; tesla; computed tomography; diagnostic imaging; robotic-assisted;
  radiofrequency; cryoablation; focused ultrasound; intense pulsed light; body contouring; energy-based; sleep apnea;
  bipap; tidal volume; cgm; non-invasive; patient monitoring; fda-cleared; bioelectronic; red light therapy;
  circulatory support
3851: >-
  uv400; polarized; aviator; cat eye; rimless; full rim; acetate frame; spring hinges; temple length; bridge width;
  lens width; diopter; readers; anti-reflective; base curve; toric; multifocal; daily disposable; silicone hydrogel;
  astigmatism; presbyopia; z87; anti-fog; vision care; optical lab; iol
3861: >-
  megapixel; full-frame; aps-c; iso range; autofocus; viewfinder; shutter; image stabilization; lens mount; body only;
  35mm; 120 film; exposures; color negative; c-41; ball head; quick release plate; speedlight; ttl; ring light;
  nd filter; backdrop; ansi lumens; throw ratio; dlp; page yield; high yield; compatible toner; drum unit; fuser;
  xerographic; photographers; document imaging
3873: >-
  caliber; calibre; jewels; power reserve; self-winding; sapphire crystal; bezel; dial; case diameter; water resistant;
  atm; luminous hands; date window; complication; tourbillon; gmt; caseback; escapement; horology; watchmaker;
  watchmaking; silent sweep; pendulum; chime; snooze; fitness tracker; analog display
3911: >-
  14k; 18k; 10k; karat; carat; cttw; 925; white gold; yellow gold; rose gold; vermeil; solitaire; halo; pave; prong set;
  bezel set; princess cut; round brilliant; eternity band; tennis bracelet; studs; hoops; huggies; birthstone; sapphire;
  hallmarked; ring size; curb chain; jeweler; jewellery; akoya
3914: >-
  18/10; 18/0; place setting; service for eight; teaspoon; dinner fork; salad fork; soup spoon; butter spreader;
  mirror finish; hollow handle; epns; silverplate; tarnish; salver; julep cup; candelabra; flatware pattern; loving cup
3915: >-
  loose stones; melee; sightholder; rough to polished; cut color clarity; vvs; calibrated; rondelle; briolette;
  lobster clasp; spring ring; crimp beads; leverback; semi-mount; peg head; faceting; lapidary; jewelry making;
  diamantaire
3931: >-
  fretboard; fingerboard; frets; humbucker; single-coil; dreadnought; spruce top; rosewood; truss rod; scale length;
  tuners; tremolo; 88 keys; weighted keys; hammer action; polyphony; soundboard; oscillators; sequencer; snare;
  kick drum; hi-hat; toms; cajon; djembe; bb; alto; tenor; ligature; rosin; phosphor bronze; intonation; musicians;
  tonewood
3942: >-
  plushie; cuddly; huggable; squishy; stuffed; soft plush; embroidered eyes; surface washable; poseable;
  points of articulation; rooted hair; 18-inch doll; 1/6 scale; collectible figure; vinyl figure; lovey;
  outfit included; lifelike
3944: >-
  ages 3+; ages 8; choking hazard; small parts; pretend play; imaginative play; fine motor; montessori; preschool;
  toddlers; kids; 2-4 players; playing time; game night; family game; strategy game; expansion pack; meeples; tokens;
  deck-building; 1000 pieces; bricks; building set; 1:64; 1:24; ho scale; rc; remote control; pull-back;
  lights and sounds; blind box; activity cube; play mat; gamepad; thumbsticks; travel system; five-point harness;
  toymaker; toy company; licensed toys; play patterns
3949: >-
  driver; fairway wood; irons; wedge; putter; loft; stiff flex; graphite shaft; urethane cover; bbcor; drop weight;
  infield; catcher's; batting; official size; grip size; strung; racquet; shuttlecock; spinning reel; baitcasting;
  gear ratio; drag; medium heavy; crankbait; jig; soft plastic; swimbait; sinkers; anglers; draw weight; compound bow;
  broadheads; fletching; camo; incline; resistance levels; flywheel; cardio; home gym; workout; olympic bar;
  bumper plates; pull-up; foam roller; medicine ball; sparring; headgear; camber; rocker; trucks and wheels; grip tape;
  belay; crampons; dive regulator; bcd; paddle; goalie; athletes; team sports; outdoor recreation; play structures;
  connected fitness; shuttle; cue tip
3951: >-
  fine point; medium point; extra fine; 0.5mm; 0.7mm; 1.0mm; chisel tip; bullet tip; brush tip; dual tip; retractable;
  click; black ink; blue ink; assorted colors; quick-drying ink; smear-proof; smooth writing; comfort grip; refillable;
  nib; converter; piston filler; low odor; whiteboard; alcohol-based; fluorescent; bleed-through; lead advance; capped;
  barrel; stick pen; archival ink; writes; journaling; note taking; pen maker; twist action; needle tip; pigment liner;
  chalk marker; fade-resistant; pocket clip; ink flow; iridium tip; dozen pens; skip-free; hybrid ink;
  visible ink supply
3952: >-
  hb; 2b; no. 2; pre-sharpened; woodcased; break-resistant; soft core; blendable; lightfast; artist grade;
  student grade; heavy body; half pans; tubes of paint; sable; filbert; hog bristle; triple primed; sketching; shading;
  coloring; polymer clay; air-dry clay; fixative; fine art materials; dustless
3953: >-
  impression size; re-inkable; replacement pad; dater; band stamp; wood mounted; clear stamps; photopolymer;
  custom text; received; paid stamp; embossing seal; reusable stencil; low stress; oil board; impressions
3955: >-
  ttr; wax/resin; coated side out; ink side in; core size; near edge; ymcko; black/red; spool ribbon; correctable;
  lift-off; impact printer; re-inking; million characters; hectograph
3961: >-
  gold tone; silver tone; rose gold tone; plated brass; zinc alloy; nickel-free; faux pearl; simulated; cz;
  statement necklace; layered necklace; dangle; clip-on; stretch bracelet; extender chain; tarnish-resistant; boho;
  septum; belly ring; hard enamel; butterfly clutch; bijoux
3965: >-
  separating; closed-end; two-way zipper; #5; zipper tape; auto-lock; four-hole; two-hole; shank button; ligne; corozo;
  prong snap; sew-on; circular needles; double pointed; sharps; ballpoint needle; haberdashery; notions; trims;
  tack button
3991: >-
  bristles; soft bristles; stiff bristles; boar bristle; nylon filament; tampico; palmyra; horsehair; flagged; ferrule;
  angled sash; chip brush; nap; roller frame; crimped wire; knotted; trim length; dustpan; sweeping; paddle brush;
  detangling; kabuki; badger; tufted; brushmaker
3993: >-
  illuminated; halo-lit; backlit; sign cabinet; raceway; pixel pitch; video displays; led video wall; retroreflective;
  mutcd; engineer grade; aluminum composite; h-stakes; tactile; grade 2 braille; routed; retractable banner;
  pop-up display; imprint area; swag; logo imprinted; sign company; sign permits; visual communications
3995: >-
  half couch; full couch; gasketed; 18 gauge; 20 gauge; crepe interior; velvet interior; swing bar; funeral homes;
  funeral directors; death care; memorialization; green burial; interment; head panel
3996: >-
  lvt; lvp; wear layer; 20 mil; click lock; floating floor; wpc; attached underlayment; waterproof flooring; loose lay;
  dryback; embossed in register; vct; jute backing; heat welded; wood look
3999: >-
  burn time; cotton wick; wood wick; three-wick; hand-poured; jar candle; soy wax; beeswax; scent throw; unscented;
  dripless; home fragrance; chandler; faux; silk flowers; real touch; pre-lit; branch tips; baubles; seasonal decor;
  windproof canopy; auto open; lace front; human hair; remy; clip-in; weft; scrunchies; claw clip; barrettes; headband;
  refillable lighter; torch flame; briar; pod system; puffs; atomizer; vape; abc dry chemical; gaming machines;
  electronic gaming; reels; redemption games; cat tree; squeaker; litter box; hive frames; party favors
