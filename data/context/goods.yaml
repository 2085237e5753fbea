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
  club crackers; woven wheat; rice crackers; seed crackers; sandwich crackers; melba toast; grissini; taralli;
  pretzel twists; pretzel rods; pretzel nuggets; sugar cones; cake cones; biscuit maker; rotary molded; wire-cut;
  band oven; cookie tin; sleeves of crackers; galletas; baked snack crackers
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
  peanut butter cups; turtles; clusters; bark; ganache; sea salt caramel; malted milk balls; dragees; jordan almonds;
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
  cottonseed crush
2075: >-
  crush margin; crush plant; crush capacity; hexane extraction; desolventizer; dehulled; hi-pro; 48% protein; flaking;
  degumming; white flakes; soymeal; soyoil; board crush; oilseed processing; urease; trypsin inhibitor; extruded soy;
  soya chunks; lecithin granules; bushels crushed; agribusiness; origination; toasted meal; phosphatides
2076: >-
  expeller-pressed; cold pressed; unrefined; virgin coconut; rbd; crude palm; cpo; palm oil mill; kernel crushing;
  copra; groundnut oil; toasted sesame; high oleic; mid-oleic; free fatty acid; iodine value; peroxide value;
  solvent extraction; press cake; screw press; softseed; oil extraction rate; black seed oil; pumpkin seed oil; rosehip;
  evening primrose; apricot kernel; babassu; moringa oil; kachi ghani; oilseed processor; rapeseed meal
2077: >-
  renderer; rendered; animal by-products; used cooking oil; grease trap; bleachable fancy; titer; offal collection;
  deadstock; cracklings; greaves; hydrolyzed feather; porcine meal; plasma meal; anchoveta; reduction fishery;
  stickwater; steam-dried; epa and dha; brown grease; continuous cooker; fat and bone; low-carbon feedstock; fishmeal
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
  growler; on tap; draught; hectoliters; barrels of beer; depletions; seasonal beers; beer wholesalers; citra
2083: >-
  steeping; germination; kilning; kilned; floor malted; malthouse; maltings; lovibond; ebc; diastatic power;
  extract yield; friability; modification; kolbach; free amino nitrogen; two-row; six-row; green malt; acrospire;
  rootlets; culms; saladin box; roasted barley; biscuit malt; amber malt; aromatic malt; acidulated; melanoidin;
  dextrin malt; grist; grain bill; crushed malt; whole kernel malt; pale ale malt; pot still malt; drum roaster;
  malted grain; malting capacity; barley varieties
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
  taurine; guarana; energy shot; alkaline water; artesian; vapor distilled; naturally essenced; vitamin water;
  enhanced water; drinking water; still water; fruit punch; juice drink; juice cocktail; sweet tea; ready-to-drink;
  aloe drink; sarsaparilla; birch beer; bitter lemon; mixers; bottler; bottling company; bottling plant;
  franchise territories; unit cases; sparkling beverages; still beverages; refreshment; beverage company;
  bottled at source; cold drink equipment; phosphoric acid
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
  cheddar flavored; ranch flavored; flamin; jalapeno chips; chili cheese; lightly salted chips; restaurant style;
  scoops; totopos; tostadas; blue corn; white corn chips; rolled tortilla; cheese balls; crunchy curls; puffcorn;
  kettle corn; white cheddar popcorn; chicharrones; cracklins; pork scratchings; veggie straws; bean chips; taro chips;
  bagel chips; popped chips; baked chips; stacked chips; onion flavored rings; corn nuts; party mix; namkeen; bhujia;
  sev; papad; party size; snack size; crunch; savory snacks; snacking; snack maker; seasoning drum; batch fried;
  hand cooked; chipper
2097: >-
  icehouse; ice merchandisers; ice delivery; tons of ice; cubed; cube ice; party bags; ice sculpture; ice luge;
  directional freezing; slow melting; crystal clear ice; ice company; emergency ice; ice route; ice vending; blown ice;
  can ice; pebble ice; craft ice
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
  denier; momme; charmeuse; habotai; dupioni; shantung; pongee; taslan; peach skin; damask; mulberry silk;
  filament weave; water-jet looms; solution-dyed; double rubs; performance fabric; woven roving; twill weave; weaver;
  challis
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
  desizing; singeing; scouring; sanforized; piece-dyed; pad-batch; pigment printing; discharge printing; block printed;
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
  newborn; 0-3 months; 6-12 months; preemie; snap crotch; footie; sleepsuit; babygrow; adjustable waist; shortalls;
  coverall baby; outfit set; childrenswear; kidswear; babywear; playwear; toddler boy; sleep sack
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
  jumbo bags; super sacks; lifting loops; discharge spout; duffle top; baffle bag; safe working load; gunny sacks;
  leno bags; cinch sack; gusseted tote; self-fabric handles; shopper; bopp laminated; dust bags; ton bags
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
  treating cylinder; kdat; rot resistant; termite resistant; incised; tanalized; switch ties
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
  peacock chair; rotomolded; bean filling; lucite; water hyacinth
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
  gusseted; lay-flat; tear notch; hang hole; mylar; bags on roll; die-cut handle; odor control; bin liners; doypack;
  quart size
2674: >-
  sos bags; flat bottom; square bottom; flat handles; rope handles; brown bags; 1/6 barrel; three-ply; pasted valve;
  tin tie; serrated top; lawn and leaf; euro tote; kraft sacks
2675: >-
  1/3 cut; tab positions; letter size folders; legal size; two-pocket; classification folders; file jackets;
  accordion file; ruled cards; 3x5 cards; pressboard; end tab; bevel cut; flash cards; reinforced tabs; cake circles;
  tri-fold board
2676: >-
  2-ply; two-ply; mega rolls; double rolls; sheets per roll; septic safe; ultra soft; absorbent; absorbency; c-fold;
  hardwound; select-a-size; with wings; overnight pads; maxi pads; applicator; wetness indicator; leak guards; nappies;
  pull-on; bladder leaks; away-from-home; tissue converter; through-air-dried; absorbent hygiene
2677: >-
  #10; peel and seal; gummed flap; 9x12; 6x9; a7; wove; double window; side seam; booklet style; string and button;
  pointed flap; dl size; c5; redi-strip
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
  two-part; three-part; ncr; white canary pink; consecutively numbered; tractor feed; pinfeed; stub; crash imprint;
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
  mode of action; residual control; restricted use; atrazine; dicamba; 2 4-d; glufosinate; paraquat; imidacloprid;
  permethrin; bifenthrin; cypermethrin; deltamethrin; fipronil; abamectin; spinosad; azoxystrobin; mancozeb;
  chlorothalonil; tebuconazole; bromadiolone; deet; picaridin; bacillus thuringiensis; aphids; grubs; powdery mildew;
  blight; roaches; wasps; bed bugs; kills on contact; bait stations; crop science; biologicals; technical material;
  knockdown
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
  corona treated; haze; dart impact; cast acrylic; plexiglass; twinwall; multiwall; masked both sides; poly sheeting;
  film extruder; calendered film; release film; paint protection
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
  phlogopite; micanite; gfrg; ceiling rose; fibrous plaster; mgo board; microporous; boule; flame fusion; hpht;
  cvd diamond; moissanite; sapphire growth; engineered stone; scratch coat; cold cast
