#include "app/workspace/report_subject.h"

#include "engine/core/text.h"

#include <set>

namespace pickglass {

ReportSubject subjectAbout(Project& project, const QString& title, const SpecimenIds& specimens,
                           std::optional<Id<Sample>> sample) {
    std::set<Id<Sample>> samples;
    if (sample && !project.samples()[*sample].removed) {
        samples.insert(*sample);
    }
    QStringList unassigned;
    bool isSynthetic = false;
    for (const Id<Specimen> id : specimens) {
        const Specimen& specimen = project.specimens()[id];
        isSynthetic = isSynthetic || specimen.isSynthetic;
        if (const std::optional<Sample> own = project.sampleOf(specimen)) {
            samples.insert(own->id);
        } else if (!sample) {
            unassigned << specimen.name;
        }
    }
    const auto valuesOf = [&](const auto& valueOf) {
        QStringList values;
        for (const Id<Sample> id : samples) {
            values << std::invoke(valueOf, project.samples()[id]);
        }
        values.removeAll(QString());
        values.removeDuplicates();
        return values;
    };
    const auto listOf = [&](const auto& valueOf) { return valuesOf(valueOf).join(Text::tr(", ")); };
    if (valuesOf([](const Sample& one) { return one.customer.toCaseFolded(); }).size() > 1) {
        throw Error(
            Text::tr("A report is for one customer, but these specimens belong to %1. Select one customer's specimens.")
                .arg(listOf(&Sample::customer)));
    }
    if (!samples.empty() && !unassigned.isEmpty()) {
        throw Error(Text::tr("“%1” belongs to no sample, so it may not be this customer's. Assign it, or leave it out.")
                        .arg(unassigned.front()));
    }
    ReportSubject subject{.title = title,
                          .item = samples.empty() ? unassigned.mid(0, 3).join(Text::tr(", ")) : listOf(&Sample::name),
                          .customer = valuesOf(&Sample::customer).value(0),
                          .specimens = specimens};
    subject.facts.entries = {
        {Text::tr("Customer"), subject.customer.isEmpty() ? Text::tr("Not recorded") : subject.customer},
        {Text::tr("Sample"), listOf(&Sample::name)},
        {Text::tr("Order"), listOf(&Sample::order)},
        {Text::tr("Lot"), listOf(&Sample::lot)},
        {Text::tr("Colour"), listOf(&Sample::colour)},
        {Text::tr("Received"), listOf([](const Sample& one) { return one.received.toString(Qt::ISODate); })},
        {Text::tr("Origin"),
         isSynthetic ? Text::tr("Includes synthetic pictures, which show no real cloth") : QString()}};
    return subject;
}

} // namespace pickglass
