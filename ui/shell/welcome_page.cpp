#include "ui/shell/welcome_page.h"

#include "app/review/store/places.h"
#include "ui/common/preferences.h"
#include "ui/common/task_meter.h"
#include "widgets/banner.h"
#include "widgets/card_button.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"

#include <QDir>

namespace tiebreak {
namespace {

CardButton* choice(const QString& name, const QString& text, const QString& description)
{
    auto* button = new CardButton(text, description);
    button->setObjectName(name);
    return button;
}

} // namespace

WelcomePage::WelcomePage(Task& opening, QWidget* parent)
    : QWidget(parent), error_(new Banner(theme::Tone::Danger)), recent_(column({}))
{
    auto* file = choice("welcome.file", tr("&Open a file…"),
                        tr("Tables, references or predictions. Or drop it on this window."));
    auto* folder =
        choice("welcome.folder", tr("Open a fol&der…"), tr("All the files in it, such as one record a file."));
    auto* screening =
        choice("welcome.screening", tr("&Start a screening review…"), tr("From your searches to the PRISMA figure."));
    connect(screening, &QPushButton::clicked, this, &WelcomePage::screeningChosen);
    auto* samples = choice("welcome.samples", tr("Five &real records"), tr("From MétaCan, in a working copy."));
    auto* demo = choice("welcome.demo", tr("De&mo of 5,000 records"), tr("Synthetic works, in a working copy."));
    connect(file, &QPushButton::clicked, this, [this] { Q_EMIT browseRequested(false); });
    connect(folder, &QPushButton::clicked, this, [this] { Q_EMIT browseRequested(true); });
    connect(samples, &QPushButton::clicked, this, &WelcomePage::samplesChosen);
    connect(demo, &QPushButton::clicked, this, &WelcomePage::demoChosen);
    connect(&opening, &Task::runningChanged, this, [this] { error_->setMessage({}); });
    setFocusProxy(file);

    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/tiebreak.svg").pixmap(56));
    auto* meter = new TaskMeter;
    meter->watch(opening, tr("Opening…"));
    auto* tagline = new TextLabel(tr("See what the models say, find where they disagree, and label it yourself."),
                                  theme::Tone::Muted);
    QWidget* card = holding(
        column({row({logo, 8, column({TextLabel::heading("Tiebreak", 2.2), tagline}, 0), Stretch{}}), 18, error_, meter,
                row({column({TextLabel::heading(tr("Open"), 1.15), file, folder, screening, 10,
                             TextLabel::heading(tr("Try it"), 1.15), samples, demo, Stretch{}}),
                     24, column({TextLabel::heading(tr("Recent"), 1.15), recent_, Stretch{}})})}));
    card->setFixedWidth(56 * fontMetrics().height());
    for (CardButton* button : {file, folder, screening, samples, demo})
        button->setFixedWidth(card->width() / 2);
    setLayout(column({Stretch{}, row({Stretch{}, card, Stretch{}}), Stretch{}}));
}

void WelcomePage::refresh()
{
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& source : preferences::recentSources()) {
        const QFileInfo info(pathToShow(source));
        auto* button = new CardButton(withoutMnemonics(info.fileName()), QDir::toNativeSeparators(info.path()));
        connect(button, &QPushButton::clicked, this, [this, source] { Q_EMIT sourceChosen(source); });
        recent_->addWidget(button);
    }
    if (recent_->count() == 0)
        recent_->addWidget(new TextLabel(tr("What you open will be listed here."), theme::Tone::Muted));
}

void WelcomePage::showError(const QString& message)
{
    error_->setMessage(message);
}

} // namespace tiebreak
