#include "app/cli/command.h"
#include "engine/core/text.h"
#include "engine/project/sample_table.h"

#include <QJsonArray>

namespace pickglass::cli {
namespace {

QJsonObject describeTable(const SampleTable& table) {
    QJsonArray samples;
    for (const Sample& sample : table.samples) {
        QJsonObject json;
        for (const Column<Sample>& column : Sample::columns()) {
            json[column.name] = QJsonValue::fromVariant(column.write(sample));
        }
        json.remove("removed");
        samples << json;
    }
    QJsonArray warnings;
    for (const QString& heading : table.ignoredHeadings) {
        warnings << Text::tr("The column “%1” was not used.").arg(heading);
    }
    return {{"samples", samples}, {"warnings", warnings}};
}

ExitStatus runSamples(const QCommandLineParser& parser) {
    const QStringList inputs = parser.positionalArguments();
    return processInputs(inputs,
                         [&](int index, const Progress&) { return describeTable(readSampleTable(inputs[index])); });
}

} // namespace

Command samplesCommand() {
    return {"samples",
            Text::tr("Shows how tables of samples would be imported."),
            Text::tr("TABLE..."),
            Text::tr("A table is CSV or .xlsx, with a column headed \"sample\". Nothing is changed."),
            [](QCommandLineParser&) {},
            runSamples};
}

} // namespace pickglass::cli
