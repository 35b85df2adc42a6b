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
    void importCubes(const QStringList& headers);
    void noteUnread(const io::LabelledSet& set, const Arrivals& arrivals);
    void start(const QString& title, const std::vector<std::pair<QString, Load>>& loads,
               const std::function<void(const Arrivals&)>& whenDone);

    Workspace& workspace_;
};

} // namespace pickglass
