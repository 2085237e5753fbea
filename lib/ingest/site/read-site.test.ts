import { describe, expect, it } from "vitest";
import { loadCatalog } from "@/lib/catalog/catalog";
import { jsonLd } from "@/test/web-site";
import { addressIn } from "./address-lines";
import { topicOf } from "./links";
import { parsePage } from "./page";
import { readSite } from "./read-site";

function read(html: Record<string, string>, origin = "https://www.quillwood.example") {
  const pages = Object.entries(html).map(([path, text]) => ({
    ...parsePage(new URL(path, origin), Buffer.from(text), "text/html"),
    topic: topicOf(path),
  }));
  return readSite({ pages, skipped: [] }, loadCatalog().sic);
}

describe("reading a company from its site", () => {
  it("takes JSON-LD through its references, and not the site's designer or a product's brand", () => {
    const { profile, notes } = read({
      "/": `<title>Home</title>${jsonLd({ "@type": "Organization", name: "Pixel Studio", url: "https://pixel.example" })}
        <script type="application/ld+json">{broken</script>
        ${jsonLd({
          "@graph": [
            { "@type": "WebSite", name: "The site", publisher: { "@id": "#org" } },
            {
              "@id": "#org",
              "@type": ["schema:Corporation"],
              name: "Quillwood Pallet &amp; Crate",
              description: "<p>Pallets <b>made</b> to order.</p>",
              address: { "@id": "#address" },
              contactPoint: [{ telephone: "+1 555 0100", email: "mailto:sales@quillwood.example" }],
              numberOfEmployees: { minValue: 50, maxValue: 99 },
              foundingDate: "1987-04-01",
              naics: 321920,
              makesOffer: { itemOffered: { "@type": "Service", name: "Pallet repair" } },
            },
            {
              "@id": "#address",
              streetAddress: "12 Mill Rd",
              addressLocality: "Bedford",
              addressRegion: "Massachusetts",
              postalCode: 1730,
              addressCountry: { "@type": "Country", name: "USA" },
            },
          ],
        })}`,
      "/products": jsonLd({
        "@type": "ItemList",
        itemListElement: [
          {
            item: {
              "@type": "Product",
              name: "Skid; heavy",
              brand: { "@type": "Organization", name: "Other Brand" },
              weight: { value: 22, unitCode: "KGM" },
              additionalProperty: { name: "Moisture", value: 12, unitText: "%" },
            },
          },
        ],
      }),
    });
    expect(notes).toEqual([]);
    expect(profile).toMatchObject({
      name: "Quillwood Pallet & Crate",
      description: "Pallets made to order.",
      street: "12 Mill Rd",
      city: "Bedford",
      region: "MA",
      postalCode: "01730",
      country: "US",
      phone: "+1 555 0100",
      email: "sales@quillwood.example",
      website: "https://www.quillwood.example/",
      employeesMin: 50,
      employeesMax: 99,
      yearFounded: 1987,
      naicsCodes: ["321920"],
      products: [{ name: "Pallet repair" }, { name: "Skid; heavy", attributes: { weight: "22 kg", Moisture: "12 %" } }],
    });
  });

  it("takes microdata, and says what it could not read", () => {
    const { profile, notes } = read({
      "/": `<div itemscope itemtype="http://schema.org/Electrician">
          <a href="/" itemprop="name">Quillwood Electric</a> <meta itemprop="foundingDate" content="long ago">
          <a itemprop="telephone" href="tel:+15550100">Call</a>
          <p itemprop="address" itemscope itemtype="http://schema.org/PostalAddress">
            <span itemprop="addressLocality">Dayton</span>, <span itemprop="addressRegion">OH</span></p>
          <div itemprop="founder" itemscope itemtype="http://schema.org/Person"><b itemprop="name">The founder</b></div>
        </div>
        <div itemscope itemtype="https://schema.org/Product"><h3 itemprop="name">Switchgear</h3></div>`,
    });
    expect(profile).toMatchObject({
      name: "Quillwood Electric",
      phone: "+15550100",
      city: "Dayton",
      country: "US",
      products: [{ name: "Switchgear" }],
    });
    expect(notes).toEqual([expect.stringContaining('"long ago"')]);
  });

  it("reads plain about, contact and product pages", () => {
    const frame = (main: string) => `<title>Wooden Pallets in Ohio | Quillwood Pallets</title>
      <nav><ul><li><a href="/">Start here</a></li></ul></nav>${main}
      <footer><h3>Quick links</h3><p>© 2024 Quillwood Pallets, Inc. All rights reserved. Site by hello@pixel.example</p></footer>`;
    const about =
      "Founded in 1962, Quillwood is a family-owned manufacturer and exporter of pallets for distributors. Our 85 employees work to ISO9001:2015.";
    const { profile } = read({
      "/": frame("<h1>Welcome!</h1>"),
      "/about": frame(`<h1>About us</h1><p>${about}</p>`),
      "/contact": frame(`<p>Quillwood Pallets<br>4500 Industrial Parkway<br>Suite 2<br>Dayton, OH 45402</p>
        <p>Fax: (937) 555-0199</p><dl><dt>Phone</dt><dd>(937) 555-0100</dd></dl>
        <a href="mailto:jobs@quillwood.example">Jobs</a> <a href="mailto:orders%40quillwood.example?subject=Hi">Write</a>`),
      "/products": frame(`<h1>Our Products</h1><h2>Block pallets</h2><p>Four-way entry.</p><h2>Crates</h2>
        <h2>Why choose Quillwood?</h2><h3>Request a quote</h3>`),
      "/products/skids": frame("<h1>Machine skids</h1><h2>Built to last</h2>"),
    });
    expect(profile).toMatchObject({
      name: "Quillwood Pallets, Inc.",
      description: about,
      yearFounded: 1962,
      employeesMin: 85,
      certifications: ["ISO 9001"],
      businessTypes: ["manufacturer", "exporter"],
      street: "4500 Industrial Parkway, Suite 2",
      city: "Dayton",
      region: "OH",
      phone: "(937) 555-0100",
      email: "orders@quillwood.example",
      products: [
        { name: "Block pallets", description: "Four-way entry." },
        { name: "Crates" },
        { name: "Machine skids" },
      ],
    });
  });

  it("keeps control characters and scripts out of every field", () => {
    const { profile } = read({
      "/": jsonLd({
        "@type": "Organization",
        name: "Quill\u0000wood\u001b[31m<script>alert(1)</script>",
        makesOffer: { itemOffered: { "@type": "Product", name: "Sk\u0000ids \ud800", color: "r\u0000ed" } },
      }),
    });
    expect(profile).toMatchObject({ name: "Quillwood", products: [{ name: "Skids", attributes: { color: "red" } }] });
  });

  it("makes no draft of a page that says nothing", () => {
    expect(() => read({ "/": '<title>React App</title><div id="root"></div>' })).toThrow("No company was found");
  });
});

describe("finding an address in text", () => {
  it.each([
    ["12 Main St. Dayton, OH 45402", { street: "12 Main St.", city: "Dayton", region: "OH" }],
    ["Visit us: P.O. Box 7 | St. Louis, Missouri 63101 USA", { street: "P.O. Box 7", city: "St. Louis" }],
    ["80 King St W\nToronto ON M5H 1J9", { street: "80 King St W", city: "Toronto", country: "CA" }],
    ["Unit 4, 9 Forge Lane, Halesowen, West Midlands, B62 8EB", { street: "Unit 4, 9 Forge Lane", city: "Halesowen" }],
    [
      "Werkstraße 12\nD-50667 Köln\nGermany",
      { street: "Werkstraße 12", city: "Köln", postal_code: "50667", country: "DE" },
    ],
  ])("reads %j", (text, address) => {
    expect(addressIn(text.split("\n"))).toMatchObject(address);
  });

  it.each(["Certified to\nISO 14001", "Model XK 12345", "Since 1987\n2024 Quillwood Pallets"])(
    "finds none in %j",
    (text) => {
      expect(addressIn(text.split("\n"))).toBeUndefined();
    },
  );
});
