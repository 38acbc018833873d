#pragma once

#include "tests/support/Suite.h"

#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace sw::test {

/// A user's folder with no clouds, and an environment that leads nowhere else.
struct Home {
    Home()
    {
        environment.insert("HOME", folder.path());
        environment.insert("XDG_CONFIG_HOME", folder.path());
        environment.insert("APPDATA", folder.path());
        environment.insert("OS_CLIENT_CONFIG_FILE", write("clouds.yaml", "clouds: {}"));
    }

    QString write(const QString &name, const QByteArray &content) const
    {
        return writeFile(folder.filePath(name), content);
    }

    QTemporaryDir folder;
    QProcessEnvironment environment;
};

} // namespace sw::test
