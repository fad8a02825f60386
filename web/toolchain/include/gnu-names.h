// Stands for the headers of g++'s extensions. A program may include them and open their namespaces.
#pragma once
namespace __gnu_cxx {}
namespace __gnu_pbds {}
namespace std::tr1 {
using namespace std;
}  // namespace std::tr1
