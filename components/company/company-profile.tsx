import { MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { Enquiry } from "@/components/shortlist/enquiry";
import { ShortlistButton } from "@/components/shortlist/shortlist-button";
import { PageTitle } from "@/components/ui/page-title";
import { Section } from "@/components/ui/section";
import type { CompanyView } from "@/lib/service/service";
import { Contact } from "./contact";
import { Facts } from "./facts";
import { Feedback } from "./feedback";
import { Industries } from "./industries";
import { Products } from "./products";
import { SampleNote } from "./sample-note";
import { StructuredData } from "./structured-data";

export function CompanyProfile({ company }: { company: CompanyView }): ReactNode {
  const { slug, email, name, placeName, description, advertisement, products } = company;
  return (
    <article>
      <PageTitle>{placeName ? `${name}, ${placeName}` : name}</PageTitle>
      {company.isSample ? <meta name="robots" content="noindex" /> : <StructuredData company={company} />}
      <header className="border-b border-line bg-card py-7 sm:py-10">
        <div className="column space-y-2">
          <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">{name}</h1>
          {company.formerNames.length > 0 && (
            <p className="text-sm text-muted">Formerly {company.formerNames.join("; ")}</p>
          )}
          <div className="flex flex-wrap items-center gap-2">
            {placeName && (
              <p className="mr-2 flex gap-1.5 text-muted">
                <MapPin size={16} className="mt-1" />
                {placeName}
              </p>
            )}
            {company.isSample && <span className="badge">Sample</span>}
            {company.businessTypes.map((type) => (
              <span key={type} className="badge capitalize">
                {type}
              </span>
            ))}
          </div>
          <div className="pt-2">
            <ShortlistButton slug={slug} name={name} />
          </div>
        </div>
      </header>
      <div className="column grid grid-cols-1 gap-4 pt-6 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_1fr]">
        <div className="space-y-4 lg:col-start-2">
          {company.isSample && <SampleNote />}
          <Contact company={company} />
          {!company.contactsWithheld && <Enquiry suppliers={[{ slug, name, email, contactsWithheld: false }]} />}
        </div>
        <div className="space-y-4 lg:col-start-1 lg:row-start-1 lg:row-end-3">
          {description && (
            <Section title="About">
              <p className="leading-relaxed whitespace-pre-line">{description}</p>
            </Section>
          )}
          {advertisement && (
            <Section title="Advertisement">
              <blockquote className="border-l-2 border-accent pl-4 whitespace-pre-line">{advertisement}</blockquote>
            </Section>
          )}
          <Products title="Products and services" products={products.filter(({ role }) => role === "sold")} />
          <Products title="Wants to buy" products={products.filter(({ role }) => role === "wanted")} />
          <Industries company={company} />
        </div>
        <div className="space-y-4">
          <Facts company={company} />
          <Feedback slug={slug} />
        </div>
      </div>
    </article>
  );
}
