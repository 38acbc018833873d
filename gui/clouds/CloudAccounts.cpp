#include "gui/clouds/CloudAccounts.h"

namespace sw {

CloudAccounts::CloudAccounts(const Studio &studio, QWidget *, const QProcessEnvironment &)
    : m_manage(studio.commands.add({"manageClouds", tr("&Manage clouds…"), "cloud", {}, {}, Menu::Clouds}))
{
}

std::shared_ptr<SessionSecrets> CloudAccounts::secrets() const
{
    return {};
}

} // namespace sw
