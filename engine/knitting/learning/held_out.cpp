#include "engine/knitting/learning/held_out.h"

#include <QCryptographicHash>

#include <algorithm>
#include <map>
#include <set>

namespace pickglass::knitting {
std::vector<LabelledSwatch> holdOut(std::vector<LabelledSwatch>& swatches, int percent) {
    std::map<QByteArray, QString> shuffled;
    for (const LabelledSwatch& swatch : swatches) {
        shuffled[QCryptographicHash::hash(swatch.design.toUtf8(), QCryptographicHash::Md5)] = swatch.design;
    }
    const auto count = std::min((std::ssize(shuffled) * percent + 99) / 100, std::ssize(shuffled) - 1);
    std::set<QString> designs;
    for (auto design = shuffled.begin(); std::ssize(designs) < count; ++design) {
        designs.insert(design->second);
    }
    const auto isHeldOut = [&](const LabelledSwatch& swatch) { return designs.contains(swatch.design); };
    std::vector<LabelledSwatch> heldOut;
    std::ranges::copy_if(swatches, std::back_inserter(heldOut), isHeldOut);
    std::erase_if(swatches, isHeldOut);
    return heldOut;
}

} // namespace pickglass::knitting
