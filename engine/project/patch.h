#pragma once

#include "engine/project/specimen.h"

#include <array>

namespace pickglass {

/// In a picture's pixels: top left, top right, bottom right, bottom left, as the fabric was knitted.
using PatchCorners = std::array<cv::Point2f, 4>;

template <>
struct Stored<PatchCorners> {
    static QVariant write(const PatchCorners& corners);
    static PatchCorners read(const QVariant& stored);
};

/// A part of a specimen that is charted, and the stitches that it spans.
struct Patch {
    static constexpr QLatin1StringView table{"patches"};
    static const std::vector<Column<Patch>>& columns();

    Id<Patch> id;
    Id<Specimen> specimen;
    QString name;
    PatchCorners corners;
    int wales = 0;
    int courses = 0;
    bool removed = false;

    [[nodiscard]] cv::Size grid() const { return {wales, courses}; }
    /// Changes whenever the cloth under a cell does.
    [[nodiscard]] QString placement() const;

    bool operator==(const Patch&) const = default;
};

/// A person's chart of a patch. The machine's are in its runs, which never touch this.
struct OwnChart {
    static constexpr QLatin1StringView table{"charts"};
    static const std::vector<Column<OwnChart>>& columns();

    Id<OwnChart> id;
    Id<Specimen> specimen;
    Id<Patch> patch;
    QJsonObject chart; ///< In the analysis's own record.
    int revision = 0;
    QString lastEdit; ///< For the history, which would otherwise hold every version of every cell.
    bool removed = false;

    bool operator==(const OwnChart&) const = default;
};

} // namespace pickglass
