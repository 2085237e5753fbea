import { oncePerText, words } from "../patterns";

const FOOD = words(
  "(?:flavou?r(?:ed)?|tast[ey]|delicious|gourmet|kosher|vegan|gluten|non-?gmo|calorie|snack|cand(?:y|ie)|licorice|gumm(?:y|ie)|cookie|cereal|" +
    "sauce|dressing|seasoning|spice|syrup|soup|pasta|rice|bean|chil+i|vinegar|juice|tea|soda|gatorade|electrolyte|cheese|fruit|vegetable|oat|oatmeal|roast|k-?cup|flour|supplement)s?",
  "i",
);
const WARE = words(
  "(?:cup|mug|bowl|plate|tray|pot|kettle|spoon|knife|cooker|maker|grinder|dispenser|cooler|rack|towel|shirt|machine|light)s?",
  "i",
);

/** In a listing of food, a colour names a variety or a brand, and a container is no product but the pack. */
export const isFood: (text: string) => boolean = oncePerText((text) => FOOD.test(text) && !WARE.test(text));
