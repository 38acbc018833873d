#pragma once

#include "model/diagnostics/Result.h"

#include <QJsonObject>
#include <QProcessEnvironment>

namespace sw {

struct CloudFile {
    QString path;        ///< Empty when there is no such file.
    QJsonObject content; ///< Scalars are text, as typed, and nulls are left out.
};

enum class Platform { Unix, MacOS, Windows };

QString homeFolder(const QProcessEnvironment &environment);
/// Where OpenStack's clients look for their files, in order.
QStringList cloudFolders(const QProcessEnvironment &environment, Platform platform);

constexpr int savedCloudsFormat = 1;
/// Empty if the environment names no folder of the user's.
QString savedCloudsPath(const QProcessEnvironment &environment);
/// The clouds that the studio has saved. With no such file yet, the content is empty.
Result<CloudFile> readSavedClouds(const QProcessEnvironment &environment);

/// `diagnostics` are passed on.
Result<CloudFile> parseCloudFile(const QString &path, Diagnostics diagnostics = {});
/// The first file called `stem` that can be read. The variable `overriddenBy` may name one to try first.
Result<CloudFile> readCloudFile(const QString &stem, const QString &overriddenBy,
                                const QProcessEnvironment &environment);

/// `base` with all of `overlay`, at any depth.
QJsonObject deepMerged(QJsonObject base, const QJsonObject &overlay);

} // namespace sw
