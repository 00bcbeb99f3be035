#include "ui/shell/display_menus.h"

#include "app/base/language.h"
#include "app/base/tr.h"
#include "ui/common/actions.h"
#include "ui/common/preferences.h"
#include "ui/reports/chart_or_table.h"

#include <QActionGroup>
#include <QMenu>

namespace tiebreak {
namespace {

void addChoice(QMenu* menu, QObject* owner, const ActionSpec& spec, bool isChosen, const std::function<void()>& choose)
{
    QAction* action = addAction(menu, owner, spec, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
}

void addAppearanceMenu(QMenu* parent)
{
    QMenu* menu = parent->addMenu(Tr::tr("&Appearance"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const ActionSpec& spec, theme::Appearance appearance) {
        addChoice(menu, group, spec, appearance == preferences::appearance(), [appearance] {
            preferences::setAppearance(appearance);
            theme::apply(appearance);
        });
    };
    add({"appearance.system", Tr::tr("Like the &System")}, theme::Appearance::System);
    add({"appearance.light", Tr::tr("&Light")}, theme::Appearance::Light);
    add({"appearance.dark", Tr::tr("&Dark")}, theme::Appearance::Dark);
}

void addLanguageMenu(QMenu* parent, const std::function<void()>& restart)
{
    QMenu* menu = parent->addMenu(Tr::tr("&Language"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const ActionSpec& spec, const QString& code) {
        addChoice(menu, group, spec, code == preferences::language(), [code, restart] {
            preferences::setLanguage(code);
            restart();
        });
    };
    add({"language.system", Tr::tr("Like the &System")}, {});
    for (const Language& known : languages())
        add({"language." + known.code, '&' + known.name}, known.code);
}

} // namespace

void addDisplayMenus(QMenu* view, QWidget* window, const std::function<void()>& restart)
{
    addAppearanceMenu(view);
    addLanguageMenu(view, restart);
    addChoice(view, window, {"view.tables", Tr::tr("&Tables in Place of Charts")}, preferences::showsTables(),
              [window] {
                  preferences::setShowsTables(!preferences::showsTables());
                  for (ChartOrTable* figure : window->findChildren<ChartOrTable*>())
                      figure->setShowsTable(preferences::showsTables());
              });
}

} // namespace tiebreak
