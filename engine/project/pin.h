#pragma once

#include "engine/project/specimen.h"

namespace pickglass {

/// A point or an area of a specimen whose spectrum stays on show.
struct Pin {
    static constexpr QLatin1StringView table{"pins"};
    static const std::vector<Column<Pin>>& columns() {
        static const std::vector<Column<Pin>> columns{column<&Pin::specimen>("specimen"),
                                                      column<&Pin::analysis>("analysis"), column<&Pin::area>("area"),
                                                      column<&Pin::removed>("removed")};
        return columns;
    }

    Id<Pin> id;
    Id<Specimen> specimen;
    QString analysis;
    cv::Rect area;
    bool removed = false;

    bool operator==(const Pin&) const = default;
};

} // namespace pickglass
