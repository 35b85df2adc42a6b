#pragma once

#include "app/truth/mask_exchange.h"
#include "app/workspace/analysis_page.h"
#include "engine/io/mask_pairing.h"

namespace pickglass {

/// Brings photographs, tables of samples and demo specimens into the project, as jobs.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {}

    /// Any mix of photographs, cubes, folders of them, and tables. Masks in a folder are told from photographs.
    void importPaths(const QStringList& paths);
    /// For a page, which is told what became of each file. Nothing else hears of them.
    void importQuietly(const QStringList& paths, const ImportHandler& whenDone);
    void importSampleTable(const QString& path);
    /// With their truth. Each one's page then analyses it.
    void importDemo(const std::vector<std::pair<DemoSpecimen, AnalysisPage*>>& specimens);

signals:
    void firstArrived(pickglass::Id<pickglass::Specimen> id);
    /// Unless the import was cancelled.
    void photographsImported(const pickglass::SpecimenIds& ids);

    void cubesImported(const pickglass::SpecimenIds& ids);
    void masksFound(const std::vector<pickglass::MasksOfSpecimen>& masks, const QStringList& strays);

private:
    using Load = std::function<ImportedPhotograph(const Progress&)>;

    /// What became of a batch.
    struct Arrivals {
        SpecimenIds added;
        std::vector<std::optional<Id<Specimen>>> ofInputs; ///< Also those that the project had already.
    };

    void importPhotographs(const io::LabelledSet& set);
    [[nodiscard]] std::vector<std::pair<QString, Load>> loadsOf(const QStringList& photographs) const;
    void importCubes(const std::vector<io::LabelledPicture>& cubes);
    void announceMasks(const io::LabelledSet& set, const Arrivals& arrivals);
    void noteUnread(const io::LabelledSet& set, const Arrivals& arrivals);
    void start(const QString& title, const std::vector<std::pair<QString, Load>>& loads,
               const std::function<void(const Arrivals&)>& whenDone, bool showsFirst = true);

    Workspace& workspace_;
};

} // namespace pickglass
