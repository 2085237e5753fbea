code: 67
title: Holding and Other Investment Offices
groups:
  - code: 671
    title: Holding Offices
    industries:
      - code: 6712
        title: Offices of Bank Holding Companies
        type: finance
        naics: [551111]
        terms: >-
          bank holding companies; financial holding companies; banking groups; bank parent companies;
          multibank holding companies; one-bank holding companies; intermediate bank holding companies;
          community bank holding companies; bancorps; bank subsidiary ownership
      - code: 6719
        title: Offices of Holding Companies, Not Elsewhere Classified
        type: finance
        naics: [551112]
        terms: >-
          holding companies; parent companies; conglomerates; investment holding companies;
          industrial holding companies; utility holding companies; insurance holding companies;
          thrift holding companies; family holding companies; personal holding companies; media holding companies;
          corporate groups
  - code: 672
    title: Investment Offices
    industries:
      - code: 6722
        title: Management Investment Offices, Open-End
        type: finance
        naics: [525910]
        terms: >-
          mutual funds; exchange-traded funds; money market funds; open-end funds; index funds; equity funds;
          bond funds; balanced funds; target-date funds; municipal bond funds; international stock funds; ESG funds
      - code: 6726
        title: Unit Investment Trusts, Face-Amount Certificate Offices, and Closed-End Management Investment Offices
        type: finance
        naics: [525990]
        terms: >-
          closed-end funds; unit investment trusts; face-amount certificates; interval funds; tender offer funds;
          business development companies; listed investment trusts; closed-end bond funds; closed-end equity funds;
          defined portfolio trusts
  - code: 673
    title: Trusts
    industries:
      - code: 6732
        title: Educational, Religious, and Charitable Trusts
        type: finance
        naics: [813211]
        terms: >-
          charitable trusts; grantmaking foundations; endowments; educational trusts; religious trusts;
          private foundations; family foundations; community foundations; corporate foundations; scholarship funds;
          donor-advised funds; philanthropic grants
      - code: 6733
        title: Trusts, Except Educational, Religious, and Charitable
        type: finance
        naics: [525920, 523991, 523940, 525190]
        terms: >-
          personal trusts; trust administration; family trusts; living trusts; testamentary trusts; irrevocable trusts;
          special needs trusts; estate administration; private trustees; trust funds; bankruptcy estates;
          settlement trusts; employee vacation funds
  - code: 679
    title: Miscellaneous Investing
    industries:
      - code: 6792
        title: Oil Royalty Traders
        type: finance
        naics: [523910, 533110]
        terms: >-
          oil royalties; gas royalties; mineral rights buyers; oil royalty companies; royalty trusts;
          overriding royalty interests; mineral interests; oil lease trading; non-operated working interests;
          royalty acquisitions
      - code: 6794
        title: Patent Owners and Lessors
        type: finance
        naics: [533110]
        terms: >-
          patent licensing; franchisors; intellectual property licensing; franchise opportunities; trademark licensing;
          brand licensing; technology licensing; copyright licensing; character licensing; music licensing;
          performing rights organizations; patent pools; patent acquisition; master franchises
      - code: 6798
        title: Real Estate Investment Trusts
        type: finance
        naics: [525990, 531120, 531110, 531130, 531190]
        terms: >-
          real estate investment trusts; REITs; equity REITs; mortgage REITs; office REITs; industrial REITs;
          retail REITs; residential REITs; healthcare REITs; hotel REITs; data center REITs; self-storage REITs;
          net lease REITs; timberland REITs; non-traded REITs
      - code: 6799
        title: Investors, Not Elsewhere Classified
        type: finance
        naics: [523910, 523940, 523160, 525990]
        terms: >-
          venture capital; private equity; angel investors; investment firms; seed funding; growth equity; buyout funds;
          hedge funds; family offices; search funds; corporate venture capital; impact investors; real estate investors;
          infrastructure investors; distressed debt investors; tax lien investors; litigation funding; investment clubs;
          commodity pools; proprietary trading firms; special purpose acquisition companies; sovereign wealth funds
