#include "engine/report/report.h"

#include "engine/core/parallel.h"

namespace pickglass::report {

void appendSections(Blocks& blocks, int count, const Progress& progress, const std::function<Blocks(int)>& compose) {
    std::vector<Blocks> sections(count);
    parallelFor(count, progress, [&](int index) { sections[index] = compose(index); });
    for (Blocks& section : sections) {
        std::ranges::move(section, std::back_inserter(blocks));
    }
}

} // namespace pickglass::report
