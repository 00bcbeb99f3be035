#include "ui/codebook/reading_fields.h"

#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QComboBox>

namespace tiebreak {
namespace {

void showChoice(QComboBox* box, const QString& value)
{
    if (!value.isEmpty() && box->findData(value) < 0)
        box->addItem(value, value);
    box->setCurrentIndex(box->findData(value));
    box->parentWidget()->setVisible(!value.isEmpty());
}

} // namespace

ReadingFields::ReadingFields(Reading reading)
    : reading_(std::move(reading)), format_(new TextLabel({}, theme::Tone::Muted))
{
    setLayout(row({format_}, 12));
    encoding_ = addChoice(tr("E&ncoding:"), &Reading::encoding);
    delimiter_ = addChoice(tr("&Between cells:"), &Reading::delimiter);
    sheet_ = addChoice(tr("S&heet:"), &Reading::sheet);
    encoding_->setObjectName("reading.encoding");
    delimiter_->setObjectName("reading.delimiter");
    sheet_->setObjectName("reading.sheet");
    for (const char* name : {"UTF-8", "UTF-16LE", "windows-1252", "macintosh", "windows-1250", "windows-1251",
                             "windows-1256", "Shift_JIS", "GB18030", "EUC-KR"})
        encoding_->addItem(QString::fromLatin1(name), QString::fromLatin1(name));
    delimiter_->addItem(tr("Comma"), QString(","));
    delimiter_->addItem(tr("Semicolon"), QString(";"));
    delimiter_->addItem(tr("Tab"), QString("\t"));
    delimiter_->addItem(tr("Vertical bar"), QString("|"));
}

QComboBox* ReadingFields::addChoice(const QString& label, QString Reading::* choice)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    layout()->addWidget(holding(labeled(label, box)));
    box->parentWidget()->hide();
    connect(box, &QComboBox::activated, this, [=, this] {
        reading_.*choice = box->currentData().toString();
        Q_EMIT changed();
    });
    return box;
}

void ReadingFields::showFacts(const FileFacts& facts)
{
    format_->setText(facts.format);
    for (const QString& name : facts.sheets) {
        if (sheet_->findData(name) < 0)
            sheet_->addItem(name, name);
    }
    showChoice(encoding_, reading_.encoding.isEmpty() || facts.encoding.isEmpty() ? facts.encoding : reading_.encoding);
    showChoice(delimiter_, facts.delimiter);
    showChoice(sheet_, facts.sheets.size() > 1 ? facts.sheet : QString());
}

} // namespace tiebreak
