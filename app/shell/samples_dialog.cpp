#include "app/shell/samples_dialog.h"

#include "app/shell/sample_form.h"
#include "app/workspace/file_dialogs.h"
#include "widgets/labels.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace pickglass {

SamplesDialog::SamplesDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), samples_(workspace.project().samples()), list_(new QListWidget),
      form_(new SampleForm), remove_(new QPushButton(icon("remove"), tr("Remove"))),
      assign_(new QPushButton(
          tr("Assign the %n Selected Specimen(s)", nullptr, static_cast<int>(workspace.selection().size())))) {
    setWindowTitle(tr("Samples"));
    auto* add = new QPushButton(icon("add"), tr("New"));
    auto* import = new QPushButton(icon("table"), tr("Import Table…"));
    add->setObjectName("newSample");
    assign_->setObjectName("assignSample");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(assign_, QDialogButtonBox::AcceptRole);
    auto* tools = new QHBoxLayout;
    tools->addWidget(add);
    tools->addWidget(remove_);
    tools->addWidget(import);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->addWidget(plainLabel(tr("A sample is the cloth that a customer sent. Add one, or import a table, and "
                                    "assign its specimens to it."),
                                 "quiet"),
                      0, 0, 1, 2);
    layout->addWidget(list_, 1, 0);
    layout->addWidget(form_, 1, 1);
    layout->addLayout(tools, 2, 0);
    layout->addWidget(buttons, 2, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    withoutDefaultButton(*this);
    resize(760, 430);

    connect(add, &QPushButton::clicked, this, &SamplesDialog::add);
    connect(remove_, &QPushButton::clicked, this, [this] {
        if (std::optional<Sample> sample = chosen()) {
            sample->removed = true;
            workspace_.edit(tr("Remove Sample"), samples_, {*sample});
        }
    });
    connect(import, &QPushButton::clicked, this, [this] {
        const QString path = ask::forFile(this, tr("Import Samples"), "tables",
                                          tr("Tables (*.csv *.CSV *.tsv *.txt *.xlsx);;All files (*)"));
        if (!path.isEmpty()) {
            emit tableChosen(path);
        }
    });
    connect(assign_, &QPushButton::clicked, this, [this] {
        if (const std::optional<Sample> sample = chosen()) {
            workspace_.editSpecimens(tr("Assign to Sample"), workspace_.selection(),
                                     [&](Specimen& specimen) { specimen.sample = sample->id; });
        }
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { setFocus(); }); // Ends, and so saves, the field in hand.
    connect(list_, &QListWidget::currentRowChanged, this, &SamplesDialog::showChosen);
    connect(form_, &SampleForm::edited, this, &SamplesDialog::save);
    refill_.setSingleShot(true); // Once for a whole imported table.
    refill_.callOnTimeout([this] { fillList(chosen() ? std::optional(chosen()->id) : std::nullopt); });
    connect(&samples_, &CatalogueSignals::changed, &refill_, qOverload<>(&QTimer::start));
    fillList(workspace.current() ? workspace.current()->sample : std::nullopt);
    showChosen();
}

std::optional<Sample> SamplesDialog::chosen() const {
    const QListWidgetItem* item = list_->currentItem();
    return item ? std::optional(samples_[{item->data(Qt::UserRole).toLongLong()}]) : std::nullopt;
}

bool SamplesDialog::isNameTaken(const Sample& sample) const {
    return !samples_
                .where([&](const Sample& other) {
                    return other.id != sample.id && other.name.compare(sample.name, Qt::CaseInsensitive) == 0;
                })
                .empty();
}

void SamplesDialog::fillList(std::optional<Id<Sample>> choose) {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Sample& sample : samples_.all()) {
        auto* item = new QListWidgetItem(
            sample.customer.isEmpty() ? sample.name : tr("%1  ·  %2").arg(sample.name, sample.customer), list_);
        item->setData(Qt::UserRole, sample.id.value);
        if (sample.id == choose || list_->count() == 1) {
            list_->setCurrentItem(item);
        }
    }
    if (chosen() != form_->sample()) {
        showChosen();
    }
}

void SamplesDialog::showChosen() {
    form_->setSample(chosen());
    remove_->setEnabled(chosen().has_value());
    assign_->setEnabled(chosen() && !workspace_.selection().empty());
}

void SamplesDialog::add() {
    Sample sample;
    sample.received = QDate::currentDate();
    for (int number = list_->count() + 1; sample.name.isEmpty() || isNameTaken(sample); ++number) {
        sample.name = tr("Sample %1").arg(number);
    }
    if (workspace_.edit(tr("Add Sample"), samples_, {sample})) {
        fillList(samples_.all().back().id);
        form_->focusName();
    }
}

void SamplesDialog::save(Sample sample) {
    const QString problem = sample.name.isEmpty() ? tr("A sample needs a name.")
                            : isNameTaken(sample) ? tr("Another sample is called “%1” already.").arg(sample.name)
                                                  : QString();
    if (!problem.isEmpty()) {
        sample.name = samples_[sample.id].name;
    }
    workspace_.edit(tr("Edit Sample"), samples_, {sample});
    form_->setSample(samples_[sample.id]);
    form_->showProblem(problem);
}

} // namespace pickglass
