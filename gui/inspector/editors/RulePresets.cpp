#include "gui/inspector/editors/RulePresets.h"

#include "model/Translation.h"

namespace sw {

QList<RulePreset> rulePresets(const SketchResource &group)
{
    const QString member = group.node->find("count") ? "[count.index]}" : "[each.key]}";
    const std::pair<QString, Value> within{"from_group", group.group ? "${" + group.key + member : group.key};
    const std::pair<QString, Value> anywhere{"from", "0.0.0.0/0"};
    const auto tcp = [&](const QString &name, const QString &label, int port, bool open) {
        const QString detail = open ? Tr::tr("TCP %1 from anywhere") : Tr::tr("TCP %1 from this group");
        return RulePreset{
            name, label, detail.arg(port), {{"protocol", "tcp"}, {"port", port}, open ? anywhere : within}};
    };
    return {
        tcp("ssh", Tr::tr("SSH"), 22, true),
        tcp("http", Tr::tr("HTTP"), 80, true),
        tcp("https", Tr::tr("HTTPS"), 443, true),
        {"ping", Tr::tr("Ping"), Tr::tr("ICMP from anywhere"), {{"protocol", "icmp"}, anywhere}},
        {"group", Tr::tr("All from this group"), Tr::tr("Any protocol"), {within}},
        tcp("postgresql", Tr::tr("PostgreSQL"), 5432, false),
        tcp("mysql", Tr::tr("MySQL"), 3306, false),
        tcp("rdp", Tr::tr("Remote desktop"), 3389, false),
        tcp("kubernetes", Tr::tr("Kubernetes API"), 6443, false),
        tcp("custom", Tr::tr("Another port"), 8080, false),
    };
}

} // namespace sw
