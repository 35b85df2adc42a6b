#pragma once

#include "engine/project/specimen.h"

namespace pickglass {

/// A kind of thing that people mark, and sort findings into.
struct MaskClass {
    static constexpr QLatin1StringView table{"classes"};
    static const std::vector<Column<MaskClass>>& columns();

    Id<MaskClass> id;
    QString analysis;
    int number = 1; ///< Its value in a mask, from 1 to 255.
    QString name;
    QString colour;      ///< As #rrggbb.
    bool isHole = false; ///< Holes have their own scale of points.
    bool removed = false;

    bool operator==(const MaskClass&) const = default;
};

/// One person's mask of one specimen. Its pixels are in the AnnotationStore.
struct Annotation {
    static constexpr QLatin1StringView table{"annotations"};
    static const std::vector<Column<Annotation>>& columns();

    Id<Annotation> id;
    Id<Specimen> specimen;
    QString analysis;
    QString name; ///< Its author's, or where it was imported from.
    bool isTruth = false;
    bool removed = false;

    bool operator==(const Annotation&) const = default;
};

} // namespace pickglass
