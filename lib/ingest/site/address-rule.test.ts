import { describe, expect, it } from "vitest";
import { publicOnly } from "./address-rule";

const resolvingTo = (...addresses: string[]) => publicOnly(async () => addresses);
const neverResolving = publicOnly(() => Promise.reject(new Error("The name was looked up.")));
const REFUSED = { code: "address_refused" };

const NOT_PUBLIC = `
  0.0.0.0 127.0.0.1 127.255.255.254 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.64.0.1
  100.100.100.200 192.0.0.192 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 168.63.129.16
  :: ::1 fe80::1 fc00::1 fd00:ec2::254 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::7f00:1 64:ff9b::a00:1
  64:ff9b:1::1 2002:7f00:1:: 2001::1 2001:db8::1`
  .trim()
  .split(/\s+/);

describe("the rule for addresses", () => {
  it.each(NOT_PUBLIC)("refuses %s, as an address and behind a name", async (address) => {
    const host = address.includes(":") ? `[${address}]` : address;
    await expect(neverResolving(new URL(`http://${host}/`))).rejects.toMatchObject(REFUSED);
    await expect(resolvingTo(address)(new URL("https://example.com/"))).rejects.toMatchObject(REFUSED);
  });

  it.each(
    "2130706433 0x7f.1 0177.0.0.1 127.1 0 ①②⑦.0.0.1 localhost localhost. app.localhost intranet printer.local db.internal nas.home.arpa".split(
      " ",
    ),
  )("refuses %s without a look-up", async (host) => {
    await expect(neverResolving(new URL(`http://${host}/`))).rejects.toMatchObject(REFUSED);
  });

  it("refuses a name unless all its addresses are public", async () => {
    const url = new URL("https://example.com/");
    await expect(resolvingTo("93.184.215.14", "10.0.0.1")(url)).rejects.toMatchObject(REFUSED);
    await expect(resolvingTo()(url)).rejects.toMatchObject(REFUSED);
  });

  it("refuses ports that are not the web's", async () => {
    await expect(resolvingTo("93.184.215.14")(new URL("http://example.com:5432/"))).rejects.toThrow("Port 5432");
  });

  it("gives the very addresses that it checked", async () => {
    const addresses = ["93.184.215.14", "172.32.0.1", "2606:2800:21f::1", "64:ff9b::5db8:d70e"];
    expect(await resolvingTo(...addresses)(new URL("https://www.example.co.uk.:8443/"))).toEqual(addresses);
    expect(await neverResolving(new URL("http://93.184.215.14/"))).toEqual(["93.184.215.14"]);
  });
});
