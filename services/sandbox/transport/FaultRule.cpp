#include "services/sandbox/transport/FaultRule.h"

#include "model/Translation.h"

namespace sw::simulation {

Result<FaultRule> FaultRule::parse(const QJsonObject &fields)
{
    static const QMap<QString, Fault> faults{
        {"delay", Fault::Delay},          {"drop_request", Fault::DropRequest},
        {"refuse", Fault::Refuse},        {"late_request", Fault::LateRequest},
        {"drop_reply", Fault::DropReply}, {"replace_reply", Fault::ReplaceReply},
        {"cut_reply", Fault::CutReply},   {"hold_reply", Fault::HoldReply},
    };
    static const QStringList keys{"fault",  "service", "method", "path",        "skip",   "times",
                                  "chance", "seed",    "status", "retry_after", "seconds"};
    const auto invalid = [](const QString &message, const QString &hint) {
        return Diagnostic::error("invalid-fault-rule", message, hint);
    };

    for (const QString &key : fields.keys()) {
        if (!keys.contains(key)) {
            return invalid(Tr::tr("A fault rule has no field \"%1\"").arg(key),
                           Tr::tr("Use one of: %1.").arg(keys.join(", ")));
        }
    }
    const QString name = text(fields, u"fault");
    if (!faults.contains(name)) {
        return invalid(Tr::tr("There is no fault \"%1\"").arg(name),
                       Tr::tr("Use one of: %1.").arg(faults.keys().join(", ")));
    }
    const QRegularExpression path(text(fields, u"path"));
    if (!path.isValid()) {
        return invalid(Tr::tr("A fault rule's path is not valid: %1").arg(path.errorString()),
                       Tr::tr("Write it as a regular expression."));
    }
    return FaultRule{.fault = faults[name],
                     .name = name,
                     .service = text(fields, u"service"),
                     .method = text(fields, u"method").toLatin1(),
                     .path = path,
                     .skip = fields["skip"].toInt(),
                     .times = fields["times"].toInt(-1),
                     .chance = fields["chance"].toDouble(1),
                     .dice = QRandomGenerator(quint32(fields["seed"].toInt())),
                     .status = fields["status"].toInt(503),
                     .retryAfter = fields["retry_after"].toInt(),
                     .wait = Duration(qRound64(fields["seconds"].toDouble() * 1000))};
}

bool FaultRule::fires(const Request &request)
{
    const bool matches = (service.isEmpty() || service == request.service())
                         && (method.isEmpty() || method == request.method)
                         && path.match(targetOf(request)).hasMatch();
    if (!matches || times == 0)
        return false;
    if (skip > 0) {
        --skip;
        return false;
    }
    if (dice.generateDouble() >= chance)
        return false;
    if (times > 0)
        --times;
    return true;
}

Response FaultRule::errorPage() const
{
    Response page = Response::htmlPage(status);
    if (retryAfter > 0)
        page.headers["Retry-After"] = QByteArray::number(retryAfter);
    return page;
}

QString targetOf(const Request &request)
{
    const QString target =
        QString::fromLatin1(request.url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority));
    return target.startsWith('/') ? target : '/' + target;
}

} // namespace sw::simulation
