#include "widgets/choice_popup.h"

#include "widgets/keys.h"
#include "widgets/layouts.h"
#include "widgets/series.h"
#include "widgets/text_label.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>

namespace tiebreak {
namespace {

enum class Match : std::uint8_t { None, Within, WordStart, Start };

QString plain(const QString& text)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    return text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
}

Match matchOf(const QString& label, const QString& typed)
{
    const QString text = plain(label);
    const qsizetype at = text.indexOf(plain(typed));
    if (at <= 0)
        return at == 0 ? Match::Start : Match::None;
    return text.contains(QRegularExpression("\\b" + QRegularExpression::escape(plain(typed)))) ? Match::WordStart
                                                                                               : Match::Within;
}

} // namespace

ChoicePopup::ChoicePopup(const QString& title, const QString& help, const QString& keysHint, bool allowsSeveral,
                         QWidget* anchor)
    : QFrame(anchor, Qt::Popup),
      allowsSeveral_(allowsSeveral),
      filter_(new QLineEdit),
      list_(new QListWidget),
      help_(TextLabel::paragraph(help))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    filter_->setPlaceholderText(tr("%1: type to find").arg(title));
    filter_->setAccessibleName(title);
    filter_->installEventFilter(this);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setMouseTracking(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    help_->setAlignment(Qt::AlignTop);
    help_->setFixedHeight(4 * fontMetrics().lineSpacing());

    setLayout(column({filter_, list_, help_, TextLabel::paragraph(keysHint, theme::Tone::Muted)}, 6, {6, 6, 6, 6}));

    connect(filter_, &QLineEdit::textChanged, this, &ChoicePopup::filter);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this, help](int row) { help_->setText(row < 0 ? help : choices_[row].help); });
    // A list may open under a resting pointer, so pointing must not decide what Enter picks.
    connect(list_, &QListWidget::entered, this,
            [this](const QModelIndex& index) { help_->setText(choices_[index.row()].help); });
    connect(list_, &QListWidget::itemClicked, this, [this] { pickCurrent(!allowsSeveral_); });
}

void ChoicePopup::setChoices(const std::vector<Choice>& choices)
{
    choices_ = choices;
    std::size_t mostMarks = 1;
    for (const Choice& choice : choices)
        mostMarks = std::max(mostMarks, choice.marks.size());
    for (int row = 0; row < std::ssize(choices); ++row) {
        const Choice& choice = choices[row];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText(choice.key.isEmpty() ? choice.label : choice.key + QChar(0x2003) + choice.label);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        if (allowsSeveral_)
            item->setCheckState(choice.isChosen ? Qt::Checked : Qt::Unchecked);
        item->setFont(theme::scaled(font(), 1, choice.isChosen ? QFont::DemiBold : QFont::Normal));
        item->setIcon(theme::seriesIcon(choice.marks, *this, mostMarks));
        item->setSizeHint({0, fontMetrics().height() + 6});
    }
    list_->setIconSize(theme::seriesIconSize(mostMarks));
}

void ChoicePopup::popUp()
{
    constexpr int mostRows = 14;
    const QWidget* anchor = parentWidget();
    list_->setFixedHeight(std::min(list_->count(), mostRows) * list_->sizeHintForRow(0) + 2 * list_->frameWidth());
    setFixedWidth(std::max(anchor->width(), 40 * fontMetrics().averageCharWidth()));
    adjustSize();
    const QRect room = anchor->screen()->availableGeometry();
    const QPoint corner = anchor->mapToGlobal(anchor->rect().bottomRight());
    move(std::max(room.left(), corner.x() - width() + 1),
         std::max(room.top(), std::min(corner.y() + 1, room.bottom() - height())));
    show();
    filter_->setFocus();
}

bool ChoicePopup::eventFilter(QObject* watched, QEvent* event)
{
    return (event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event))) ||
           QFrame::eventFilter(watched, event);
}

bool ChoicePopup::handleKey(const QKeyEvent& event)
{
    const Qt::Key key = pressedKey(event);
    const bool isUntyped = filter_->text().isEmpty();
    const bool digitsAreNames = std::ranges::any_of(
        choices_, [](const Choice& choice) { return !choice.label.isEmpty() && choice.label.front().isDigit(); });
    const auto keyed =
        event.text().isEmpty() ? choices_.end() : std::ranges::find(choices_, event.text(), &Choice::key);
    if (movesInList(key)) {
        QKeyEvent forwarded(QEvent::KeyPress, key, Qt::NoModifier);
        QApplication::sendEvent(list_, &forwarded);
    } else if (event.isAutoRepeat()) {
        // The key that opened the list may still be down.
        return key != Qt::Key_Backspace;
    } else if (key == Qt::Key_Return) {
        pickCurrent(true);
    } else if (allowsSeveral_ && (key == Qt::Key_Comma || (key == Qt::Key_Space && isUntyped))) {
        pickCurrent(false);
    } else if (isUntyped && key == Qt::Key_Delete) {
        close();
        Q_EMIT cleared();
    } else if (isUntyped && keyed != choices_.end()) {
        list_->setCurrentRow(static_cast<int>(keyed - choices_.begin()));
        pickCurrent(true);
    } else if (isUntyped && key >= Qt::Key_1 && key <= Qt::Key_9 && !digitsAreNames) {
        Q_EMIT seriesPicked(key - Qt::Key_1);
    } else {
        return false;
    }
    return true;
}

void ChoicePopup::filter(const QString& typed)
{
    int best = -1;
    Match bestMatch = Match::None;
    for (int row = 0; row < list_->count(); ++row) {
        const Match match = matchOf(choices_[row].label, typed);
        list_->setRowHidden(row, match == Match::None);
        if (match > bestMatch && !typed.isEmpty()) {
            best = row;
            bestMatch = match;
        }
    }
    list_->setCurrentRow(best);
    if (best < 0)
        help_->setText(typed.isEmpty() ? QString() : tr("No class has these letters. Correct them, or press Esc."));
}

void ChoicePopup::pickCurrent(bool isLast)
{
    const int row = list_->currentRow();
    if (row < 0 && !filter_->text().isEmpty())
        return;
    if (isLast)
        close();
    filter_->clear();
    if (row >= 0)
        Q_EMIT picked(row, isLast);
    if (isHidden())
        Q_EMIT confirmed();
}

} // namespace tiebreak
