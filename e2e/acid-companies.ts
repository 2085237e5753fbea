export const SENTENCE = "food-grade citric acid, purity at least 99.5%, 25 kg bags, New England";

export const MET = "Wachusett Acidulants";
export const UNKNOWN = "Casco Bay Ingredients";
export const FAILED = "Nutmeg Organics";
export const FAR = "Brazos Fermentation";
export const PURCHASER = "Green Peak Sodas";

/** Fictional firms. The best answer to the sentence is last, by the file and by name. */
export const ACID_CSV = [
  "name,city,region,postal_code,country,sic,products,wanted_products,business_types,employees,certifications,source",
  `${FAR},Houston,TX,77002,US,2869,"Food-grade citric acid, purity 99.9% min, 25 kg bags",,manufacturer,500-999,,test`,
  `${FAILED},Hartford,CT,06103,US,2869,"Food-grade citric acid, 98% pure, 25 kg bags",,manufacturer,10-19,,test`,
  `${UNKNOWN},Portland,ME,04101,US,5169,Citric acid,,distributor,100-249,,test`,
  `${PURCHASER},Burlington,VT,05401,US,2086,Ginger ale,Citric acid,manufacturer,20-49,,test`,
  `${MET},Worcester,MA,01608,US,2869,"Food-grade citric acid, purity 99.8% min, 25 kg bags",,manufacturer,50-99,ISO 9001,test`,
].join("\n");
