/** Reads `CODE name|name; CODE name`. */
function namesByCode(table: string): [code: string, names: string[]][] {
  return table
    .split(/\s*;\s*/)
    .map((row) => [row.slice(0, row.indexOf(" ")), row.slice(row.indexOf(" ") + 1).split("|")]);
}

/** Names that neither ISO 3166-1 nor Intl gives. */
export const COUNTRY_ALIASES = new Map(
  namesByCode(`US America|US of A; GB UK|Great Britain|Britain; AE UAE; NL Holland|Nederland; DE Deutschland;
  ES España; IT Italia; BR Brasil; CH Schweiz|Suisse; AT Österreich; SE Sverige; NO Norge; DK Danmark; FI Suomi;
  PL Polska; BE België|Belgique; CZ Czech Republic; SK Slovak Republic; TR Turkey; KR Korea|Republic of Korea;
  CN PRC|People's Republic of China|Mainland China; HK Hong Kong SAR|Hong Kong, China;
  MO Macau; CI Ivory Coast; MM Burma; SZ Swaziland;
  MK Macedonia; TL East Timor; CV Cape Verde; CD DRC|DR Congo|Democratic Republic of the Congo; CG Republic of the Congo;
  IE Republic of Ireland|Éire; SA KSA; VA Vatican; VG BVI; BA Bosnia; TT Trinidad; XK Kosovo`),
);

/** The first name is the one shown, where ISO 3166-2 has a local or formal one. */
export const REGION_NAMES = new Map(
  namesByCode(`US-DC District of Columbia|Washington DC|Washington, DC; US-CA California|Calif; US-MA Massachusetts|Mass;
  US-PA Pennsylvania|Penn|Penna; US-FL Florida|Fla; US-MI Michigan|Mich; US-CT Connecticut|Conn; US-TN Tennessee|Tenn;
  US-IL Illinois|Ill; US-WI Wisconsin|Wis|Wisc; US-MN Minnesota|Minn; US-VI U.S. Virgin Islands|Virgin Islands;
  CA-QC Quebec|PQ; CA-ON Ontario|Ont; CA-NL Newfoundland and Labrador|Newfoundland; CA-PE Prince Edward Island|PEI;
  CA-BC British Columbia|Colombie-Britannique; CA-NB New Brunswick|Nouveau-Brunswick; CA-NS Nova Scotia|Nouvelle-Écosse;
  MX-CMX Mexico City|CDMX; MX-MEX State of Mexico|Estado de México; MX-COA Coahuila; MX-MIC Michoacán; MX-VER Veracruz;
  DE-BY Bavaria; DE-HE Hesse; DE-NI Lower Saxony; DE-NW North Rhine-Westphalia|NRW; DE-RP Rhineland-Palatinate;
  DE-SN Saxony; DE-ST Saxony-Anhalt; DE-TH Thuringia; DE-MV Mecklenburg-Western Pomerania;
  DE-BW Baden-Württemberg|Baden-Wuerttemberg; AT-2 Carinthia; AT-3 Lower Austria; AT-4 Upper Austria; AT-6 Styria;
  AT-7 Tyrol; AT-9 Vienna; CH-GE Geneva; CH-LU Lucerne; CH-SG St. Gallen; FR-BRE Brittany; FR-NOR Normandy;
  FR-20R Corsica; IT-21 Piedmont; IT-25 Lombardy; IT-52 Tuscany; IT-75 Apulia; IT-82 Sicily; IT-88 Sardinia;
  ES-AN Andalusia; ES-CT Catalonia|Cataluña; ES-PV Basque Country|Euskadi; ES-VC Valencian Community; ES-NC Navarre;
  ES-CL Castile and León; ES-CN Canary Islands; ES-IB Balearic Islands; NL-NB North Brabant; NL-NH North Holland;
  NL-ZH South Holland; NL-FR Friesland; BE-VLG Flanders; BE-WAL Wallonia; BE-BRU Brussels; BE-VAN Antwerp;
  BE-VOV East Flanders; BE-VWV West Flanders; GB-WLS Wales; PL-02 Lower Silesia; PL-12 Lesser Poland; PL-14 Masovia;
  PL-22 Pomerania; PL-24 Silesia; PL-30 Greater Poland; CZ-10 Prague; CZ-64 South Moravia; CZ-80 Moravia-Silesia;
  SE-AB Stockholm; SE-O Västra Götaland; DK-82 Central Denmark; DK-83 Southern Denmark; DK-84 Capital Region;
  PT-11 Lisbon; TR-34 Istanbul; TR-35 Izmir; AE-DU Dubai; AE-AZ Abu Dhabi; AE-SH Sharjah; SA-01 Riyadh; IL-HA Haifa;
  EG-C Cairo; EG-ALX Alexandria; ZA-KZN KwaZulu-Natal; CL-RM Santiago Metropolitan; CO-DC Bogotá; CN-GX Guangxi;
  CN-NM Inner Mongolia; CN-NX Ningxia; CN-XJ Xinjiang; CN-XZ Tibet; JP-07 Fukushima; JP-09 Tochigi; JP-12 Chiba;
  JP-17 Ishikawa; JP-18 Fukui; JP-19 Yamanashi; JP-21 Gifu; JP-22 Shizuoka; JP-23 Aichi; JP-25 Shiga; JP-32 Shimane;
  JP-34 Hiroshima; JP-35 Yamaguchi; JP-36 Tokushima; JP-39 Kochi; JP-40 Fukuoka; JP-46 Kagoshima; TH-10 Bangkok;
  VN-SG Ho Chi Minh City; VN-HN Hanoi; MY-07 Penang; MY-14 Kuala Lumpur; ID-JK Jakarta; ID-JB West Java;
  ID-JT Central Java; ID-JI East Java`),
);

/** Cities that trade knows by several names, by country. These hold even where a town elsewhere has the same name. */
export const CITY_NAMES = namesByCode(`US New York|New York City|NYC; MX Mexico City|Ciudad de México|CDMX;
  MX Querétaro|Santiago de Querétaro; CA Québec|Quebec City; DE Köln|Koeln|Cologne; DE München|Muenchen|Munich; DE Nürnberg|Nuernberg|Nuremberg;
  DE Düsseldorf|Duesseldorf; DE Hannover|Hanover; DE Frankfurt|Frankfurt am Main; AT Wien|Vienna; CH Genève|Geneva|Genf;
  CH Zürich|Zuerich; IT Milano|Milan; IT Torino|Turin; IT Roma|Rome; IT Firenze|Florence; IT Napoli|Naples;
  IT Genova|Genoa; IT Venezia|Venice; ES Sevilla|Seville; PT Lisboa|Lisbon; BE Antwerpen|Antwerp|Anvers; BE Gent|Ghent;
  BE Bruxelles|Brussel|Brussels; NL Den Haag|The Hague; DK København|Copenhagen; SE Göteborg|Gothenburg;
  PL Warszawa|Warsaw; PL Kraków|Cracow; CZ Praha|Prague; CZ Plzeň|Pilsen; RO București|Bucharest; GR Athina|Athens;
  UA Kyiv|Kiev; RU Moskva|Moscow; IN Mumbai|Bombay; IN Chennai|Madras; IN Kolkata|Calcutta; IN Bengaluru|Bangalore;
  IN Gurugram|Gurgaon; CN Beijing|Peking; VN Ho Chi Minh City|Saigon; KR Busan|Pusan`);
