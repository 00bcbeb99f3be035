#include "ui/audit/sample_options.h"

#include "app/analysis/audit/drawing.h"
#include "widgets/layouts.h"

#include <QLineEdit>
#include <QRandomGenerator>
#include <QSpinBox>

namespace tiebreak {

SampleOptions::SampleOptions(const Snapshot& snapshot, QWidget* parent)
    : QWidget(parent), name_(new QLineEdit("audit")), coders_(new QSpinBox), seed_(new QSpinBox)
{
    for (int number = 2; !checkSampleName(snapshot, name_->text()).isEmpty(); ++number)
        name_->setText(QString("audit-%1").arg(number));
    name_->setObjectName("sample.name");
    coders_->setObjectName("sample.coders");
    coders_->setRange(1, mostCoders);
    coders_->setValue(2);
    coders_->setToolTip(tr("How many coders must agree for an answer to be final."));
    seed_->setObjectName("sample.seed");
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(QRandomGenerator::global()->bounded(1, 10000));
    seed_->setToolTip(tr("The same seed gives the same sample, on any computer."));
    setLayout(row({labeled(tr("&Name"), name_), 8, labeled(tr("C&oders"), coders_), 8, labeled(tr("S&eed"), seed_)}));
    setFocusProxy(name_);
    connect(name_, &QLineEdit::textChanged, this, &SampleOptions::changed);
}

Sample SampleOptions::design() const
{
    return {.name = name_->text().simplified(),
            .seed = static_cast<std::uint64_t>(seed_->value()),
            .coders = static_cast<unsigned>(coders_->value())};
}

} // namespace tiebreak
