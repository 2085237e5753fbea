code: 27
title: Printing, Publishing, and Allied Industries
groups:
  - code: 271
    title: "Newspapers: Publishing, or Publishing and Printing"
    industries:
      - code: 2711
        title: "Newspapers: Publishing, or Publishing and Printing"
        type: manufacturing
        naics: [513110]
        terms: >-
          newspapers; newspaper publishers; daily newspapers; weekly newspapers; local newspapers; community newspapers;
          national newspapers; business newspapers; Sunday newspapers; tabloid newspapers; foreign-language newspapers;
          alternative weeklies; student newspapers; online newspapers; digital news publishing; newspaper subscriptions;
          newspaper advertising; classified ads; legal notice publication; financial newspapers; sports newspapers;
          trade newspapers; religious newspapers; free newspapers; broadsheets; obituary notices
  - code: 272
    title: "Periodicals: Publishing, or Publishing and Printing"
    industries:
      - code: 2721
        title: "Periodicals: Publishing, or Publishing and Printing"
        type: manufacturing
        naics: [513120]
        terms: >-
          magazines; magazine publishers; periodicals; trade magazines; trade journals; academic journals;
          scientific journals; medical journals; law reviews; consumer magazines; business magazines;
          lifestyle magazines; regional magazines; children's magazines; religious periodicals; association magazines;
          literary magazines; comic books; digital magazines; open access journals; magazine subscriptions;
          magazine advertising; fashion magazines; news magazines; sports magazines; hobby magazines; travel magazines;
          computer magazines; in-flight magazines; technical journals; statistical periodicals; television guides;
          puzzle magazines
  - code: 273
    title: Books
    industries:
      - code: 2731
        title: "Books: Publishing, or Publishing and Printing"
        type: manufacturing
        naics: [513130, 512230]
        terms: >-
          books; book publishers; textbooks; publishing houses; children's books; fiction books; nonfiction books;
          novels; paperback books; hardcover books; e-books; audiobook publishing; educational publishing;
          school workbooks; university presses; scholarly books; reference books; dictionaries; encyclopedias;
          law books; medical books; technical books; religious books; Bibles; cookbooks; art books; graphic novels;
          coloring books; music books; pamphlet publishing; picture books; activity books; poetry books; biographies;
          self-help books; travel books; language learning books; test preparation books; teachers' guides; hymnals;
          prayer books; large-print books; almanacs; coffee table books; manga; book club editions
      - code: 2732
        title: Book Printing
        type: manufacturing
        naics: [323117]
        terms: >-
          book printing; book manufacturing; book printers; hardcover book printing; paperback printing;
          textbook printing; print-on-demand books; short-run book printing; digital book printing;
          offset book printing; children's book printing; board book printing; art book printing; Bible printing;
          yearbook printing; manual printing; workbook printing; pamphlet printing; music book printing;
          dictionary printing; cookbook printing; coloring book printing; pop-up book production; photo book printing;
          book reprinting
  - code: 274
    title: Miscellaneous Publishing
    industries:
      - code: 2741
        title: Miscellaneous Publishing
        type: manufacturing
        naics: [513199, 513140, 512230, 513120, 513130, 513110, 516210]
        terms: >-
          directory publishing; map publishing; newsletter publishing; sheet music; business directories;
          telephone directories; yellow pages; online directories; database publishing; maps; road maps; atlases;
          nautical charts; globe covers; guidebook publishing; catalog publishing; calendar publishing;
          yearbook publishing; art print publishing; poster publishing; postcard publishing; music publishing;
          technical manual publishing; sewing patterns; coupon books; shopping guides; racing forms; trading cards;
          business newsletters; loose-leaf information services; microform publishing; online content publishing;
          posters; calendars; postcards; art prints; wall charts; street maps; topographic maps; aeronautical charts;
          trade directories; exporter directories; buyers' guides; city directories; song books; music scores;
          flash cards; dress patterns; timetables; microfiche publishing
  - code: 275
    title: Commercial Printing
    industries:
      - code: 2752
        title: Commercial Printing, Lithographic
        type: manufacturing
        naics: [323111]
        terms: >-
          commercial printing; offset printing; lithographic printing; printing; print shops; sheetfed printing;
          web offset printing; heatset web printing; quick printing; full-color printing; brochure printing; brochures;
          flyers; leaflets; catalog printing; magazine printing; newspaper printing; booklet printing; business cards;
          letterhead printing; postcard printing; poster printing; calendar printing; menu printing;
          annual report printing; direct mail printing; advertising inserts; marketing collateral; map printing;
          cut-and-stack labels; package insert printing; lenticular printing; metal lithography; printed matter;
          catalogs; wall calendars; desk calendars; letterheads; rack cards; door hangers; table tents;
          printed bookmarks; event programs; newsletter printing; coupon printing; instruction leaflets;
          folder printing; directory printing; tinplate printing; photolithography printing; political mailers
      - code: 2754
        title: Commercial Printing, Gravure
        type: manufacturing
        naics: [323111]
        terms: >-
          gravure printing; rotogravure printing; publication gravure; packaging gravure; photogravure;
          gravure label printing; gravure catalog printing; gravure magazine printing; gravure advertising inserts;
          gravure film printing; gravure wrapper printing; decorative gravure printing; woodgrain paper printing;
          gravure stamp printing; long-run gravure printing; intaglio printing; gravure directory printing;
          gravure calendar printing; gravure carton printing; gravure gift wrap printing; gravure transfer printing;
          trading stamp printing
      - code: 2759
        title: Commercial Printing, Not Elsewhere Classified
        type: manufacturing
        naics: [323111, 323113]
        terms: >-
          digital printing; screen printing; label printing; flexographic printing; letterpress printing; labels;
          custom labels; printed product labels; barcode labels; wine labels; shrink sleeve labels; security labels;
          stickers; decals; hang tags; large-format printing; banner printing; variable data printing; UV printing;
          pad printing; dye sublimation printing; silk screening; promotional product printing; bottle printing;
          bag printing; envelope printing; plastic card printing; graphic overlays; thermographic printing;
          engraved stationery; embossed stationery; wedding invitations; ticket printing; lottery ticket printing;
          security printing; banknote printing; certificate printing; financial printing; ballot printing;
          playing card printing; braille printing; giclee printing; self-adhesive printed labels; hologram stickers;
          warning labels; asset labels; pharmaceutical labels; food labels; in-mold labels; booklet labels;
          domed labels; bumper stickers; window clings; floor graphics; water slide decals; ceramic decals;
          temporary tattoos; printed heat transfers; scratch cards; gift card printing; ID card printing;
          parking permits; raffle tickets; admission tickets; boarding passes; baggage tags; event wristbands;
          gift certificates; diplomas; stock certificates; postage stamp printing; tax stamps; passport printing;
          napkin printing; steel die engraving; canvas printing
  - code: 276
    title: Manifold Business Forms
    industries:
      - code: 2761
        title: Manifold Business Forms
        type: manufacturing
        naics: [323111]
        terms: >-
          business forms; carbonless forms; continuous forms; multipart forms; manifold forms; unit set forms;
          snap-out forms; computer forms; laser cut-sheet forms; pressure-seal forms; invoice forms;
          purchase order forms; work order forms; bill of lading forms; tax forms; medical claim forms; receipt books;
          sales order books; guest checks; register forms; integrated label forms; NCR forms; delivery notes;
          packing slips; air waybills; payroll forms; statement forms; requisition forms; repair order forms;
          citation books; weighbridge tickets; voucher books; PIN mailers
  - code: 277
    title: Greeting Cards
    industries:
      - code: 2771
        title: Greeting Cards
        type: manufacturing
        naics: [513191, 323111]
        terms: >-
          greeting cards; greeting card publishers; birthday cards; Christmas cards; holiday cards; thank-you cards;
          sympathy cards; get-well cards; Valentine cards; anniversary cards; wedding cards; congratulations cards;
          Mother's Day cards; Easter cards; pop-up cards; musical greeting cards; boxed greeting cards;
          corporate greeting cards; handmade cards; New Year cards; graduation cards; Father's Day cards;
          new baby cards; Hanukkah cards; religious greeting cards; photo greeting cards; gift enclosure cards
  - code: 278
    title: Blankbooks, Looseleaf Binders, and Bookbinding and Related Work
    industries:
      - code: 2782
        title: Blankbooks, Looseleaf Binders and Devices
        type: manufacturing
        naics: [323111]
        terms: >-
          ring binders; blank books; checkbooks; binders; loose-leaf binders; three-ring binders; view binders;
          post binders; lever arch files; diaries; planners; blank journals; appointment books; address books; ledgers;
          account books; record books; logbooks; laboratory notebooks; guest books; photo albums; scrapbooks;
          stamp albums; bank checks; check printing; deposit slip books; passbooks; paper ruling; personal organizers;
          agendas; memo books; autograph books; baby record books; wedding albums; coin albums; cash books;
          minute books; visitor registers; grade books; field survey books; binder ring mechanisms; padfolios;
          clip files; menu covers; diploma covers; business checks; planner refills
      - code: 2789
        title: Bookbinding and Related Work
        type: manufacturing
        naics: [323120]
        terms: >-
          bookbinding; print finishing; binderies; perfect binding; case binding; saddle stitching; spiral binding;
          wire binding; comb binding; PUR binding; section sewing; library binding; thesis binding; leather bookbinding;
          book repair; book rebinding; edge gilding; foil stamping; paper folding; collating; paper trimming;
          print laminating; map mounting; swatch cards; sample books; postpress services; book restoration;
          hand bookbinding; periodical binding; pamphlet binding; book stamping; paper drilling; paper perforating;
          paper scoring; pad gluing; index tabbing; deckling; color cards
  - code: 279
    title: Service Industries for the Printing Trade
    industries:
      - code: 2791
        title: Typesetting
        type: manufacturing
        naics: [323120]
        terms: >-
          typesetting; page composition; typographic services; book typesetting; journal typesetting;
          computer typesetting; phototypesetting; foreign-language typesetting; mathematical typesetting;
          XML typesetting; advertising typesetting; financial typesetting; hand typesetting; hot metal typesetting;
          page makeup; pagination services; music typesetting; catalog typesetting; legal typesetting; photocomposition;
          galley proofs
      - code: 2796
        title: Platemaking and Related Services
        type: manufacturing
        naics: [323120]
        terms: >-
          printing plates; platemaking; prepress services; flexographic plates; photopolymer plates;
          offset plate making; computer-to-plate imaging; letterpress plates; gravure cylinders;
          gravure cylinder engraving; color separations; photoengraving; halftone negatives; prepress film output;
          prepress proofing; embossing plates; foil stamping dies; pad printing plates; laser-engraved printing sleeves;
          electrotype plates; copperplate engraving; premedia services; lithographic plates; etched zinc plates;
          magnesium printing dies; stereotype plates; rubber printing plates; intaglio plates; embossing rollers;
          rotary screen engraving; image assembly; plate graining
