# How each kind of company describes itself. A description is an opening, then perhaps a history and a closing.
maker:
  businessType: manufacturer
  openings: >-
    Manufacturer of {products} for {customers}.; {name} makes {products} at its plant in {city}.;
    We specialize in {products}, mainly for {customers}.; Our {city} plant supplies {products} to {customers}.;
    {name} is an independent producer of {products}.; From {city}, we supply {customers} with {products}.;
    Our range covers {products}.
  histories: >-
    Family-owned since {year}.; Founded in {year}, the company now employs about {staff} people.;
    In production since {year}.; Established in {city} in {year}.; A team of {staff}, with a history that goes back to {year}.
  closings: >-
    Small trial orders are welcome.; We quote within two working days.; Every lot is inspected before it ships.;
    Standard lines and custom orders alike.; Regular customers can call off against a blanket order.;
    Buyers are welcome to audit the plant.; Send us your specification for a price.
  attributes:
    Lead time: 10 days; 2 weeks; 3 weeks; 4 weeks; 4-6 weeks
    Payment: Net 30; Net 45; 30% deposit, balance before shipment; letter of credit
jobShop:
  businessType: service
  openings: >-
    {name} offers {products} for {customers}.; Our {city} shop handles {products}.;
    We take on {products}, from one-off jobs to repeat production.; Specialists in {products}, working for {customers}.
  histories: >-
    Owner-run since {year}.; The shop opened in {year} and has a crew of {staff}.; Serving {city} industry since {year}.
  closings: >-
    Rush jobs are welcome.; Most quotes go out the same day.; We run two shifts.; Local pickup can be arranged.
  attributes:
    Lead time: 3 days; 5 days; 10 days; 2 weeks; 3 weeks
producer:
  businessType: producer
  openings: >-
    Producer of {products}, based near {city}.; {name} supplies {products} to {customers}.;
    We produce {products} and sell direct to {customers}.
  histories: In operation since {year}.; Started in {year}, with about {staff} people today.
  closings: Spot and contract sales.; Every load is traceable to its source.; Ask about annual supply agreements.
  attributes:
    Supply: spot or contract; annual contract; by arrangement
wholesaler:
  businessType: distributor
  openings: >-
    Wholesale distributor of {products}.; {name} supplies {products} to {customers} from its base in {city}.;
    We source and stock {products} for {customers}.; An independent trade supplier of {products}.;
    Our {city} branch carries {products}.
  histories: Trading since {year}.; Founded in {year}, with {staff} staff today.; A family business since {year}.
  closings: >-
    Trade accounts are welcome.; Stock orders leave the next working day.; We can source what we do not carry.;
    Volume pricing on request.
  attributes:
    Lead time: 2 days; 3 days; 5 days; 10 days
    Minimum order: USD 250; USD 500; USD 1,000; USD 2,500
    Payment: Net 30; Net 15; payment with order
retailer:
  businessType: retailer
  openings: "{name} sells {products} in {city}.; An independent {city} retailer of {products}.; Come to us for {products}."
  histories: Open since {year}.; Locally owned since {year}.
  closings: Business accounts are welcome.; Open six days a week.; Call ahead for large orders.
contractor:
  businessType: contractor
  openings: >-
    {name} undertakes {products} in and around {city}.; Our crews handle {products} for {customers}.;
    Contractor for {products}, based in {city}.
  histories: In business since {year}.; Founded in {year}, with {staff} people on the payroll.
  closings: Licensed and insured.; Estimates are free.; References from recent projects on request.
  attributes:
    Service area: within 50 miles; within 100 miles; regional
    Pricing: fixed price; time and materials; unit rates
provider:
  businessType: service
  openings: >-
    {name} provides {products} to {customers}.; Based in {city}, we offer {products}.;
    Specialists in {products}.; Our {city} team works with {customers} on {products}.
  histories: Established in {year}.; Independent since {year}.; Founded in {year}, we are now a team of {staff}.
  closings: >-
    Every client has one named contact.; References are available on request.; Ask us for a written quote.;
    We answer inquiries within one working day.
