import { Vocabulary } from "./patterns";
import type { Unit } from "./units";

/** Not every ISO 4217 code: ALL, CUP, PEN, TOP and TRY are words. A bare dollar is taken for the US one. */
const CODES = "CHF NZD SGD HKD MXN BRL ZAR AED SAR SEK NOK DKK PLN CZK KRW THB IDR MYR VND TWD PKR NGN EGP";

const MARKS = new Vocabulary(
  String.raw`CAD=cad ?\$?|ca?\$; AUD=aud ?\$?|au?\$; NZD=nz\$; HKD=hk\$; SGD=s\$; BRL=r\$; MXN=mx\$;
  USD=usd ?\$?|us ?\$|\$; EUR=eur|€; GBP=gbp|£; JPY=jpy|¥; CNY=cny|rmb; INR=inr|₹|rs\.?; ${CODES.replaceAll(" ", "; ")}`,
);
const NAMES = new Vocabulary(
  `CAD=canadian dollars?; AUD=australian dollars?; USD=(?:us )?dollars?|cents?; EUR=euros?; GBP=pounds? sterling;
  JPY=yen; CNY=yuan; INR=rupees?`,
);

export const CURRENCY_BEFORE = MARKS.source;
export const CURRENCY_AFTER = `(?:${NAMES.source}|${MARKS.source})`;

/** Each currency is a dimension of its own, so that none is ever converted. */
export function currencyUnit(written: string): Unit {
  const code = /^[A-Z]{3}$/.test(MARKS.termOf(written)) ? MARKS.termOf(written) : NAMES.termOf(written);
  const isCents = /^cent/i.test(written);
  return { dimension: `money ${code}`, symbol: isCents ? "cents" : code, factor: isCents ? 0.01 : 1 };
}

export function isMoney(unit: Unit): boolean {
  return unit.dimension.startsWith("money");
}
