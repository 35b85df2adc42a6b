#pragma once

#include "engine/core/mask_tiles.h"
#include "engine/project/annotation.h"
#include "engine/project/catalogue.h"

namespace pickglass {

/// The masks that people draw. No analysis writes here.
class AnnotationStore : public QObject {
    Q_OBJECT

public:
    static constexpr QLatin1StringView paintedField{"marked_pixels"};

    AnnotationStore(Database& database, History& history);

    Catalogue<Annotation>& records() { return records_; }
    [[nodiscard]] std::vector<Annotation> versions(Id<Specimen> specimen, const QString& analysis) const;
    [[nodiscard]] std::optional<Annotation> truth(Id<Specimen> specimen, const QString& analysis) const;

    /// A version by this name, not yet saved. A specimen's first is its truth, until another is chosen.
    [[nodiscard]] Annotation draft(Id<Specimen> specimen, const QString& analysis, const QString& name) const;
    /// Saves the record and replaces these tiles of its mask, both or neither.
    Annotation save(const Annotation& annotation, const MaskTiles& tiles);
    [[nodiscard]] MaskTiles tiles(Id<Annotation> id) const;

signals:
    void painted(pickglass::Id<pickglass::Annotation> id, const pickglass::MaskTiles& tiles);

private:
    void writeTiles(Id<Annotation> id, const MaskTiles& tiles);

    Database& database_;
    History& history_;
    Catalogue<Annotation> records_;
};

} // namespace pickglass
