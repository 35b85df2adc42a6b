#include "engine/project/annotation_store.h"

namespace pickglass {

AnnotationStore::AnnotationStore(Database& database, History& history)
    : database_(database), history_(history), records_(database, history) {}

std::vector<Annotation> AnnotationStore::versions(Id<Specimen> specimen, const QString& analysis) const {
    return records_.of(specimen, analysis);
}

std::optional<Annotation> AnnotationStore::truth(Id<Specimen> specimen, const QString& analysis) const {
    const std::vector<Annotation> all = versions(specimen, analysis);
    const auto found = std::ranges::find_if(all, &Annotation::isTruth);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Annotation AnnotationStore::draft(Id<Specimen> specimen, const QString& analysis, const QString& name) const {
    return {.specimen = specimen, .analysis = analysis, .name = name, .isTruth = versions(specimen, analysis).empty()};
}

Annotation AnnotationStore::save(const Annotation& annotation, const MaskTiles& tiles) {
    Annotation saved =
        records_.save({annotation}, [&](const Annotation& written) { writeTiles(written.id, tiles); }).front();
    emit painted(saved.id, tiles);
    return saved;
}

void AnnotationStore::writeTiles(Id<Annotation> id, const MaskTiles& tiles) {
    const auto marked = [&] {
        return database_.value("SELECT coalesce(sum(marked), 0) FROM mask_tiles WHERE annotation = ?", {id.value});
    };
    const QVariant before = marked();
    for (const MaskTile& tile : tiles) {
        const QVariantList key{id.value, tile.corner.x, tile.corner.y};
        if (tile.marked > 0) {
            database_.run("REPLACE INTO mask_tiles (annotation, x, y, marked, content) VALUES (?, ?, ?, ?, ?)",
                          key + QVariantList{tile.marked, tile.content});
        } else {
            database_.run("DELETE FROM mask_tiles WHERE annotation = ? AND x = ? AND y = ?", key);
        }
    }
    if (!tiles.empty()) {
        history_.record(subjectOf(id), paintedField, before, marked());
    }
}

MaskTiles AnnotationStore::tiles(Id<Annotation> id) const {
    MaskTiles found;
    for (QSqlQuery rows =
             database_.run("SELECT x, y, marked, content FROM mask_tiles WHERE annotation = ?", {id.value});
         rows.next();) {
        found.push_back(
            {{rows.value(0).toInt(), rows.value(1).toInt()}, rows.value(2).toInt(), rows.value(3).toByteArray()});
    }
    return found;
}

} // namespace pickglass
