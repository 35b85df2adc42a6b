#include "app/pages/page_list.h"

#include "app/pages/defects/defects_page.h"
#include "app/pages/knitting/knitting_page.h"
#include "app/pages/motifs/motifs_page.h"
#include "app/pages/pilling/pilling_page.h"

namespace pickglass {

std::vector<PageKind> pageKinds() {
    return {defects::defectsPageKind(), motifs::motifsPageKind(), pilling::pillingPageKind(),
            knitting::knittingPageKind()};
}

} // namespace pickglass
