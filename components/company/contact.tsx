import { Globe, type LucideIcon, Mail, MapPin, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { encodeAddress } from "@/components/shortlist/mailto";
import { Section } from "@/components/ui/section";
import type { CompanyView } from "@/lib/service/service";
import { WEB_SCHEME, websiteHref } from "./website-href";

function Line({ Icon, href, children }: { Icon: LucideIcon; href?: string; children: ReactNode }): ReactNode {
  return (
    <p className="flex gap-2.5 text-sm whitespace-pre-line">
      <Icon size={16} className="mt-0.5 text-muted max-sm:in-[td]:hidden" />
      {href ? (
        <a href={href} rel="nofollow ugc" className="link">
          {children}
        </a>
      ) : (
        children
      )}
    </p>
  );
}

/** The number before any extension or remark, which would be dialled as further digits. */
function dialHref(phone: string): string | undefined {
  const number = phone.match(/\+?\d[\d\s().-]{4,}/)?.[0];
  return number && `tel:${number.replace(/[^\d+]/g, "")}`;
}

/** The ways to reach a company, or why there are none. */
export function ContactLinks({ company }: { company: CompanyView }): ReactNode {
  const { website, email, phone } = company;
  if (company.contactsWithheld) {
    return (
      <p className="text-sm text-muted">
        Contact details are hidden, because your network has reached its daily limit of them. They return within a day.
      </p>
    );
  }
  return (
    <>
      {website && (
        <Line Icon={Globe} href={websiteHref(website)}>
          {website.replace(WEB_SCHEME, "").replace(/\/$/, "")}
        </Line>
      )}
      {email && (
        <Line Icon={Mail} href={`mailto:${encodeAddress(email)}`}>
          {email.split("@")[0]}
          <wbr />@{email.split("@")[1]}
        </Line>
      )}
      {phone && (
        <Line Icon={Phone} href={dialHref(phone)}>
          {phone}
        </Line>
      )}
      {!website && !email && !phone && <p className="text-sm text-muted">No website, e-mail or phone is listed.</p>}
    </>
  );
}

export function Contact({ company }: { company: CompanyView }): ReactNode {
  const address = [company.street, company.placeName, company.postalCode].filter(Boolean).join("\n");
  return (
    <Section title="Contact">
      {address && <Line Icon={MapPin}>{address}</Line>}
      <ContactLinks company={company} />
    </Section>
  );
}
