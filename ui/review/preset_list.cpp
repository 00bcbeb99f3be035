#include "ui/review/preset_list.h"

#include "app/base/text.h"
#include "app/labels/entry.h"
#include "app/query/summary.h"
#include "ui/common/name_dialog.h"
#include "ui/common/preferences.h"
#include "widgets/action_button.h"
#include "widgets/layouts.h"
#include "widgets/plain_text.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

/// F5 refreshes, and F10 belongs to the menu bar.
constexpr std::array presetKeys{Qt::Key_F6, Qt::Key_F7, Qt::Key_F8, Qt::Key_F9, Qt::Key_F11, Qt::Key_F12};

/// A preset of the same name is replaced. Otherwise the first free place is taken.
std::optional<int> placeFor(const Codebook& codebook, const QString& name)
{
    const std::map<int, preferences::Preset> presets = preferences::presets(codebook);
    for (const auto& [place, preset] : presets) {
        if (preset.name == name)
            return place;
    }
    for (int place = 0; place < std::ssize(presetKeys); ++place) {
        if (!presets.contains(place))
            return place;
    }
    return std::nullopt;
}

} // namespace

PresetList::PresetList(Session& session, const Menus& menus, QWidget* parent)
    : QWidget(parent),
      session_(session),
      menu_(new QMenu(tr("&Presets"), parent)),
      presets_(MenuSection::appendedTo(menu_)),
      removals_(new QMenu(tr("&Remove"), menu_))
{
    setLayout(column({}, 0));
    menus.label->addMenu(menu_);
    save_ =
        tiebreak::addAction(menu_, parent, {"label.preset.save", tr("&Save These Answers as a Preset…"), tr("Ctrl+P")},
                            [this] { saveForm(); });
    menu_->addMenu(removals_);
    connect(&session.labeler, &Labeler::formChanged, this, &PresetList::enable);
    list();
}

void PresetList::list()
{
    uses_.clear();
    for (QWidget* holder : std::exchange(holders_, {}))
        holder->deleteLater();
    const Codebook& codebook = session_.codebook();
    for (const auto& [place, preset] : preferences::presets(codebook)) {
        const std::string json = toText(parseJson(preset.form.toStdString()));
        if (place < 0 || place >= std::ssize(presetKeys) || !json.starts_with('{'))
            continue;
        Form form = formFromJson(codebook, json);
        form.confidence.reset();
        QWidget* holder = holders_.emplace_back(holding(column({}, 0)));
        QAction* use = uses_.emplace_back(tiebreak::addAction(
            presets_, holder,
            {QString("label.preset.%1").arg(place + 1), withoutMnemonics(preset.name), presetKeys[place]},
            [this, form] {
                session_.labeler.give(answersIn(form));
                Q_EMIT applied();
            }));
        use->setToolTip(summarize(codebook, form));
        auto* button = new ActionButton(preset.name, use);
        button->setListed();
        holder->layout()->addWidget(button);
        layout()->addWidget(holder);
        auto* remove = new QAction(withoutMnemonics(preset.name), holder);
        removals_->addAction(remove);
        connect(remove, &QAction::triggered, this, [this, removed = place] {
            preferences::setPreset(session_.codebook(), removed, {});
            list();
        });
    }
    removals_->setEnabled(!uses_.isEmpty());
    setHidden(uses_.isEmpty());
    enable();
}

void PresetList::enable()
{
    for (QAction* use : std::as_const(uses_))
        use->setEnabled(session_.labeler.canEdit());
    save_->setEnabled(session_.labeler.form().hasAnswers());
}

void PresetList::saveForm()
{
    Form form = Form::blank(session_.codebook());
    form.confidence.reset();
    for (const auto& [question, answer] : answersIn(session_.labeler.form()))
        form.responses[question] = {answer};
    const NameRequest request{
        tr("What is this preset called?"),
        tr("Its key will fill in these answers, and leave the others as they are.\n\n%1")
            .arg(summarize(session_.codebook(), form)),
        {},
        [this](const QString& name) {
            return placeFor(session_.codebook(), name)
                       ? QString()
                       : tr("There is room for %1 presets. Remove one, or give the name of one to replace.")
                             .arg(presetKeys.size());
        }};
    askName(request, parentWidget(), [this, form](const QString& name) {
        const Codebook& codebook = session_.codebook();
        preferences::setPreset(codebook, placeFor(codebook, name).value_or(0),
                               {name, toQString(formToJson(codebook, form))});
        list();
    });
}

} // namespace tiebreak
