# Model-labelled word pairs, on which the default word measure is fitted. The key is how alike the two words are in
# meaning, from 0 to 10: things that only go together, and opposites, are not alike.
10: >-
  sofa couch; infant baby; gasoline petrol; trousers pants; rubbish garbage; autumn fall; error mistake; present gift;
  shop store; lorry truck; pail bucket; spectacles eyeglasses; cellar basement; sickness illness; foe enemy;
  reply answer; courage bravery; wage pay; faucet tap; maize corn; tale story; odor smell; liberty freedom;
  beginning start; aircraft airplane; jail prison; drapes curtain; rug carpet; stone rock; buyer purchaser;
  seller vendor; bike bicycle; trash refuse; wizard sorcerer; dusk twilight; dawn sunrise; pig hog; hare jackrabbit;
  coffin casket; middle center; aid help; quarrel argument; riches wealth; postman mailman; sweets candy;
  begin commence; buy purchase; huge enormous; wealthy rich; shut close; choose select; tiny minuscule; mend repair;
  silent noiseless; weary tired; forbid prohibit
9: >-
  ship vessel; road street; cash money; house dwelling; jacket coat; rope cord; pond pool; creek stream; trip excursion;
  sorrow grief; fear dread; anger rage; goal aim; job occupation; tutor teacher; cook chef; thief burglar;
  boss supervisor; hut shack; inn hotel; pistol handgun; cap hat; carton box; fabric cloth; timber lumber; soil dirt;
  fog mist; gale windstorm; path trail; harbor port; market bazaar; factory plant; price cost; fee charge; danger peril;
  task chore; talent ability; idea notion; law statute; battle combat; speech lecture; song tune; picture image;
  author novelist; monarch king; servant attendant; nation country; crowd throng; tomb grave; lady woman; kid child;
  fellow guy; supper dinner; broth soup; pebble stone; blaze fire; wound injury; remedy cure; summit peak; chasm gorge;
  meadow pasture; swamp marsh; shrub bush; bug insect; hound dog; rabbit bunny; oath vow; contract agreement;
  outcome result; method technique; fault defect; sailor mariner; prophet seer; clown jester; clever intelligent;
  build construct; angry furious; collect gather; damp moist; brave courageous; teach instruct; allow permit;
  odd peculiar; destroy demolish; polite courteous; frighten scare; eat consume; costly expensive
8: >-
  mug cup; boat ship; town village; sea gulf; hill ridge; chair stool; pot pan; sack bag; shovel spade; knife dagger;
  blanket quilt; fence barrier; tube pipe; wire cable; glue paste; lamp lantern; boot shoe; gown dress; frog toad;
  crow raven; turtle tortoise; alligator crocodile; horse pony; breeze wind; river canal; palace castle;
  chapel cathedral; college school; magazine journal; letter note; poem verse; pain ache; worry concern; joy pleasure;
  hope wish; plan scheme; rule principle; skill craft; habit custom; profit income; debt loan; tax tariff;
  friend companion; guest visitor; soldier warrior; priest minister; judge magistrate; worker laborer; chief captain;
  doubt suspicion; proof evidence; noise sound; shout scream; laugh giggle; meeting conference; party celebration;
  contest race; era period; edge border; hole pit; heap stack; piece fragment; pallet skid; crate box; bolt screw;
  oven kiln; beer ale; jam jelly; gadget device; nun sister; jungle woods; sofa settee; walk stroll; chilly freezing;
  alter modify; speak discuss; sturdy strong; gloomy unhappy; persuade urge; neat clean; borrow rent; ancient elderly
7: >-
  oak tree; salmon fish; rose flower; hammer tool; rifle weapon; copper metal; wheat grain; wine drink; sparrow bird;
  truck vehicle; shirt garment; desk furniture; tennis sport; carrot vegetable; peach fruit; novel book; surgeon doctor;
  ruby gemstone; cobra snake; flu disease; murder crime; waltz dance; hymn song; villa house; canoe boat; wolf dog;
  lemon lime; butter margarine; moth butterfly; bee wasp; pen pencil; clock watch; sword spear; lake reservoir;
  cake pie; bus coach; tent shelter; stair ladder; shelf rack; pump compressor; steel iron; envy greed; shame guilt;
  pride vanity; wisdom knowledge; faith trust; theory opinion; riot protest; threat warning; advice hint;
  bishop cardinal; senator politician; partner ally; manager owner; duty burden; luck fate; dream fantasy; map chart;
  ticket pass; mud clay; smoke fume; cliff slope; island peninsula; garden park; barn shed; skin hide; fur wool;
  warm hot; whisper speak; explain describe; careful timid; bake roast; shiny bright; obey accept
6: >-
  horse donkey; lion tiger; duck goose; guitar banjo; piano organ; apple pear; onion garlic; rice barley; cotton linen;
  gold platinum; car van; train tram; fork spoon; sock stocking; glove mitten; table bench; drill saw; nail rivet;
  brick tile; snow hail; nurse medic; poet playwright; banker accountant; prince duke; hospital clinic; museum gallery;
  bridge tunnel; radio television; wrist ankle; vein nerve; coffee cocoa; cheese yogurt; ham beef; soccer rugby;
  chess checkers; dog animal; hammer equipment; bread food; nylon material; teacher professional; barn building;
  anger emotion; inch unit; week fortnight; myth history; science research; memory thought; health fitness;
  power authority; beauty charm; lie excuse; mood attitude; wage bonus; risk chance; lesson course; climb rise;
  sour bitter; write print; lazy sleepy
5: >-
  goat deer; shark whale; eagle owl; ant spider; pine maple; tulip daisy; potato turnip; grape cherry; salt sugar;
  drum trumpet; bicycle scooter; helicopter glider; shirt skirt; belt scarf; bed sofa; mirror window; broom mop;
  axe hammer; bomb bullet; rope chain; plastic rubber; coal oil; oxygen helium; desert prairie; river lake;
  church museum; farmer gardener; lawyer judge; dentist pharmacist; knee elbow; lung kidney; minute hour; mile yard;
  physics chemistry; painting sculpture; comedy drama; fear anger; honesty kindness; wedding ceremony; army police;
  newspaper book; camera telescope; wall fence; coin token; soap shampoo; cough fever; child person; oven appliance;
  circle sphere; swim dive; read study; soft smooth; sing recite; wet muddy; narrow short
4: >-
  cow horse; rabbit squirrel; chicken pigeon; lobster trout; banana tomato; bread pasta; tea beer; hat shoe;
  lamp candle; truck tractor; boat raft; knife scissors; pillow blanket; sink bathtub; stove refrigerator;
  phone computer; glass ceramic; sand dust; cloud smoke; mountain volcano; city county; bank office; library bookstore;
  baker butcher; soldier policeman; king president; nose ear; blood sweat; spring summer; monday friday; red purple;
  golf hockey; music poetry; grammar logic; religion philosophy; marriage friendship; salary price; promise request;
  leaf petal; branch root; wheel tire; page chapter; word sentence; flour dough; team player; cook wash; jump run;
  loud harsh; sell advertise; green yellow; think remember
3: >-
  cat hamster; elephant camel; snake worm; mushroom cabbage; egg cheese; chair cupboard; car airplane; door roof;
  ring helmet; pen brush; needle thread; sun lamp; rain river; school prison; doctor teacher; artist engineer;
  heart brain; tooth bone; finger hand; sleeve shirt; engine car; room hotel; tree orchard; sheep flock; grape wine;
  cow beef; milk butter; flame heat; author book; song singer; war weapon; crime prison; disease virus; money wallet;
  king throne; brother sister; boy girl; mother father; king queen; bull cow; morning evening; question problem;
  law justice; art beauty; sleep dream; winter snow; sea wave; farm crop; language alphabet; eat cook; drive travel;
  hungry thirsty; listen watch; heavy thick; learn teach
2: >-
  bee honey; dog leash; horse saddle; bird nest; fish net; spider web; cow barn; hen egg; key lock; hammer nail;
  bow arrow; pen ink; cup saucer; bread knife; coffee mug; wine cellar; car garage; train station; ship anchor;
  pilot airport; nurse hospital; teacher classroom; judge courtroom; priest altar; farmer plow; chef kitchen;
  soldier rifle; actor stage; baby cradle; dentist tooth; barber hair; foot sock; neck tie; rain umbrella; beach towel;
  night moon; desert camel; forest deer; bank loan; movie popcorn; piano concert; letter stamp; clock time;
  smoke chimney; soap bath; bed sleep; ball goal; vote election; patient medicine; camera photograph; oil pipeline;
  buyer seller; teacher pupil; host guest; doctor patient; parent child; question answer; entrance exit; import export;
  cause effect; lion salmon; apple bread; shovel spoon; tower tent; sailor tailor; drink bottle; sweet sticky;
  dig plant; fly airborne; sharp dangerous; sit wait; buy sell
1: >-
  victory defeat; love hatred; war peace; friend enemy; profit loss; success failure; truth falsehood; birth death;
  joy sorrow; strength weakness; heaven hell; light darkness; noise silence; hero coward; east west; health sickness;
  courage cowardice; arrival departure; virtue vice; giant dwarf; monkey banana; mouse cheese; ocean salt; garden fence;
  city traffic; child toy; winter coat; church bell; school bus; office paper; road map; window rain; mountain boot;
  party cake; king gold; library silence; thief night; storm roof; hospital flower; chair bottle; truck piano;
  hammer pillow; lamp bucket; nun plumber; poet burglar; baker pirate; tourist orphan; clerk witch; goat oyster;
  fern walnut; cliff meadow; harbor jungle; valley island; anger wisdom; hot cold; wet dry; early late; push pull;
  win lose; cheap expensive; noisy quiet; remember forget; strong weak; arrive depart; honest dishonest;
  increase decrease; clean dirty; empty full
0: >-
  carrot justice; pencil ocean; tiger invoice; cloud hammer; violin potato; bridge honey; uncle gravel; candle election;
  shoe theory; river button; doctor pebble; window sheep; butter engine; mountain spoon; poem wrench; lawyer banana;
  thunder wallet; cabbage piano; soldier pudding; carpet comet; ladder sorrow; whale ticket; onion parliament;
  mirror harvest; saddle grammar; bishop gasoline; kitten tax; napkin volcano; anchor lettuce; drum kidney; fog pistol;
  sugar fence; midnight shovel; laughter brick; trip walnut; eagle sofa; dawn zipper; wheat trumpet; coffin tennis;
  frown cable; nephew furnace; pillow verdict; swamp keyboard; lemon treaty; barn algebra; helmet soup; rumor copper;
  island needle; goose contract; ribbon earthquake; clown cement; tomb cherry; ankle budget; statue vinegar;
  pump sonnet; orchard battery; sailor chalk; jacket climate; crab lecture; mud opera; castle yogurt; ruby tractor;
  song gutter; head coupon; line oyster; board mercy; point goat; field razor; case thunder; stock elbow; play gravel;
  light sausage; bank feather; spring wallet; table anger; club rain; plant whistle; key pudding; seal ladder;
  bar daisy; match river; sing purchase; purple honest; swim borrow; tall salty; melt argue; polite wooden;
  forget paint; rusty cheerful; whisper dig; sleepy rectangular; inherit boil; fertile loud; decide leak; brave liquid;
  marry compute
